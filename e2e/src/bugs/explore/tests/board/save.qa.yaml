url: /login
steps:
  - use: sign-in
  - { tap: Save, in: Backend engineer }
  - see: Job saved
  - tap: Saved jobs
  - { see: Backend engineer, in: Saved jobs }
