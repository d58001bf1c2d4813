url: /admin/auth/user/
steps:
  - do: Filter the list to users who are not staff
    via:
      - tap: No
        in: By staff status
  - see: carol@example.com
  - not-see: alice
