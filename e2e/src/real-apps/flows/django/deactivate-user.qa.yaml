url: /admin/auth/user/
steps:
  - use: django-sign-in
  - do: Make the user carol inactive
    via:
      - tap: carol
      - tap: Active
      - tap: Save
  - see: was changed successfully
