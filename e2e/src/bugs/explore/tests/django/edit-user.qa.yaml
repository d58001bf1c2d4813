url: /admin/auth/user/
steps:
  - use: sign-in
  - tap: bob
  - { type: Robert, into: First name }
  - tap: Save
  - { see: Robert, in: bob@example.com }
