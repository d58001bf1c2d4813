url: /admin/auth/user/
steps:
  - use: django-sign-in
  - do: Filter the list to users who are not staff
    via:
      - tap: No
        in: By staff status
  - see: 3 results
  - not-see: alice@example.com
