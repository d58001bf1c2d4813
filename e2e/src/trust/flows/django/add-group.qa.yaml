url: /admin/auth/group/
setup:
  - use: reset
steps:
  - use: django-sign-in
  - do: Add the group Auditors
    via:
      - tap: Add group
      - type: Auditors
        into: Name
      - tap: Save
  - see: added successfully
