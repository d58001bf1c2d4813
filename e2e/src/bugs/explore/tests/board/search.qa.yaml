url: /login
steps:
  - use: sign-in
  - { type: engineer, into: Keywords }
  - tap: Search
  - see: Frontend engineer
  - not-see: Product designer
