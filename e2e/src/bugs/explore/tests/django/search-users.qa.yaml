url: /admin/auth/user/
steps:
  - use: sign-in
  - { type: bob, into: Search }
  - press: Enter
  - see: 2 results
