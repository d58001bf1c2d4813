url: /admin/auth/user/
setup:
  - use: reset
steps:
  - use: django-sign-in
  - tap: bob
  - type: Robert
    into: First name
  - tap: Save
  - see: Robert
    in: bob@example.com
