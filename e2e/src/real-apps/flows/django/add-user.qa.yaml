url: /admin/
steps:
  - use: django-sign-in
  - do: Add the user dave with the password battery-staple
    via:
      - tap: Add
        in: Users
      - type: dave
        into: Username
      - type: battery-staple
        into: Password
      - type: battery-staple
        into: Password confirmation
      - tap: Save
  - see: was added successfully
