url: /admin/auth/user/
steps:
  - do: Delete the user carol with the list's action
    via:
      - tap: checkbox
        in: carol
      - select: Delete selected users
        from: Action
      - tap: Go
      - tap: Yes, I'm sure
  - see: 4 users
  - not-see: carol@example.com
