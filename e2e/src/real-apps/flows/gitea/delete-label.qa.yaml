url: /user/login?redirect_to=/ada/notes/labels
steps:
  - use: gitea-sign-in
  - do: Delete the label urgent
    via:
      - tap: Delete
        in: urgent
      - tap: Confirm
  - see: The label has been deleted
