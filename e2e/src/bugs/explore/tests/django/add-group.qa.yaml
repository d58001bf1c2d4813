url: /admin/auth/group/
steps:
  - use: sign-in
  - tap: Add group
  - { type: "Auditors ${unique}", into: Name }
  - tap: Save
  - see: was added successfully
