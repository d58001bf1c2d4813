url: /admin/auth/group/add/
steps:
  - do: Add a group
    via:
      - { type: "Team ${unique}", into: Name }
      - tap: Save
  - see: was added successfully
