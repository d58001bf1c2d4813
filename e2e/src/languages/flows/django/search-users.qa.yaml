url: /admin/auth/user/
steps:
  - type: bob
    into: Search
  - press: Enter
  - see: 2 results
  - see: bobby@example.com
