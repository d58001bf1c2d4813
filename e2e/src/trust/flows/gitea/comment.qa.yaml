url: /user/login?redirect_to=/ada/notes/issues/1
setup:
  - use: reset
steps:
  - use: gitea-sign-in
  - type: Ordered new toner
    into: Leave a comment
  - tap: Comment
