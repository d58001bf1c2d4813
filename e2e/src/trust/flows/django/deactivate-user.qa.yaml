url: /admin/auth/user/
setup:
  - use: reset
steps:
  - use: django-sign-in
  - do: Make the user carol inactive
    via:
      - tap: carol
      - tap: Active
      - tap: Save
