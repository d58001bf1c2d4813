url: /admin/auth/user/
steps:
  - use: django-sign-in
  - do: Search for bob
    via:
      - type: bob
        into: Search
      - press: Enter
  - see: 2 results
  - not-see: alice@example.com
