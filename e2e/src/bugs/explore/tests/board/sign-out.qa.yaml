url: /login
steps:
  - use: sign-in
  - tap: Sign out
  - see: Username
