url: /user/login?redirect_to=/ada/notes/issues
setup:
  - use: reset
steps:
  - use: gitea-sign-in
  - tap: Printer is jammed
  - tap: Close Issue
  - see: Reopen
  - open: /ada/notes/issues
  - not-see: Printer is jammed
