url: /admin/auth/group/
steps:
  - do: Add the group Auditors
    via:
      - tap: Add group
      - type: Auditors
        into: Name
      - tap: Save
  - see: was added successfully
