url: /admin/
steps:
  - use: sign-in
  - do: Log out
    via:
      - tap: Log out
  - see: Log in again
