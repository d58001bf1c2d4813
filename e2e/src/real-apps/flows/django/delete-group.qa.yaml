url: /admin/auth/group/
steps:
  - use: django-sign-in
  - do: Delete the group Reviewers
    via:
      - tap: Reviewers
      - tap: Delete
      - tap: Yes, I'm sure
  - see: was deleted successfully
