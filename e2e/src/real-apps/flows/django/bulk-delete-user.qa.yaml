url: /admin/auth/user/
steps:
  - use: django-sign-in
  - do: Delete the user bob with the list's action
    via:
      - tap: checkbox
        in: bob
      - select: Delete selected users
        from: Action
      - tap: Go
      - tap: Yes, I'm sure
  - see: Successfully deleted 1 user
