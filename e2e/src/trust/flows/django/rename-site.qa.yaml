url: /admin/sites/site/
setup:
  - use: reset
steps:
  - use: django-sign-in
  - tap: example.com
  - type: Staff portal
    into: Display name
  - tap: Save
  - see: changed successfully
  - see: Staff portal
