url: /login
steps:
  - use: sign-in
  - tap: Data analyst
  - see: About the role
