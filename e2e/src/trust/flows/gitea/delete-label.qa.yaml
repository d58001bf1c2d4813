url: /user/login?redirect_to=/ada/notes/labels
setup:
  - use: reset
steps:
  - use: gitea-sign-in
  - tap: Delete
    in: urgent
  - tap: Confirm
  - see: The label has been deleted
