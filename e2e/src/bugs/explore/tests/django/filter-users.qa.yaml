url: /admin/auth/user/
steps:
  - use: sign-in
  - { tap: "No", in: By staff status }
  - see: bob@example.com
  - not-see: alice@example.com
