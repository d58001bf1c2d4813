url: /admin/auth/user/
steps:
  - use: django-sign-in
  - do: Change the name of the user bob to Robert Stone
    via:
      - tap: bob
      - type: Robert
        into: First name
      - type: Stone
        into: Last name
      - tap: Save
  - see: Robert
    in: bob@example.com
