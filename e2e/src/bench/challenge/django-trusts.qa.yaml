url: /admin/auth/group/add/
setup:
  - { type: admin, into: Username }
  - { type: correct-horse, into: Password }
  - tap: Log in
steps:
  - { type: "Team ${unique}", into: Name }
  - tap: Save
  - see: added successfully
