url: /admin/auth/group/
setup:
  - use: reset
steps:
  - use: django-sign-in
  - tap: Reviewers
  - tap: Delete
  - tap: Yes, I'm sure
  - open: /admin/auth/group/
  - not-see: Reviewers
