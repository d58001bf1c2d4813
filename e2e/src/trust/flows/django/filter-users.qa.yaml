url: /admin/auth/user/
setup:
  - use: reset
steps:
  - use: django-sign-in
  - do: Filter the list to users who are not staff
    via:
      - tap: No
        in: By staff status
  - see: example.com
    count: 3
  - not-see: alice
