url: /admin/auth/user/
setup:
  - use: reset
steps:
  - use: django-sign-in
  - type: bob
    into: Search
  - press: Enter
  - see: 2 results
  - see: bobby@example.com
