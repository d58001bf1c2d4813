url: /login
steps:
  - use: sign-in
  - tap: Product designer
  - tap: Apply
  - { type: "Ada ${unique}", into: Full name }
  - { type: ada@example.com, into: Email }
  - { select: One month, from: Notice period }
  - tap: I have the right to work in the EU
  - tap: Review application
  - tap: Submit application
  - see: Application sent
