url: /user/login?redirect_to=/ada/notes/issues
setup:
  - use: reset
steps:
  - use: gitea-sign-in
  - tap: New Issue
  - type: Lift is slow
    into: Title
  - tap: Create Issue
  - see: Close Issue
  - open: /ada/notes/issues
  - see: Lift is slow
    count: 1
  - see: 3 Open
