url: /admin/
steps:
  - use: django-sign-in
  - do: Log out
    via:
      - tap: Log out
  - see: Log in again
