url: /admin/auth/group/
steps:
  - use: django-sign-in
  - do: 'Add the group Auditors with the permission "Can view user"'
    via:
      - tap: Add group
      - type: Auditors
        into: Name
      - tap: auth | user | Can view user
      - tap: Choose
      - tap: Save
  - see: was added successfully
