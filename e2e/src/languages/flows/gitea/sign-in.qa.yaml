url: /user/login?redirect_to=/ada/notes/labels
steps:
  - do: Sign in as ada with the password correct-horse
    via:
      - type: ada
        into: Username or Email Address
      - type: correct-horse
        into: Password
      - press: Enter
  - see: New Label
