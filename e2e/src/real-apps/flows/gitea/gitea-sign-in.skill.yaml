steps:
  - do: Sign in as ada with the password correct-horse
    via:
      - type: ada
        into: Username or Email Address
      - type: correct-horse
        into: Password
      - press: Enter
