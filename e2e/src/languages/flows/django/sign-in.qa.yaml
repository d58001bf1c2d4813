url: /admin/
steps:
  - do: Sign in as admin with the password correct-horse
    via:
      - type: admin
        into: Username
      - type: correct-horse
        into: Password
      - tap: Log in
  - see: Site administration
