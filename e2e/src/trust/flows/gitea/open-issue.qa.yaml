url: /user/login?redirect_to=/ada/notes/issues/new
setup:
  - use: reset
steps:
  - use: gitea-sign-in
  - do: 'Open an issue titled "Door is stuck"'
    via:
      - type: Door is stuck
        into: Title
      - tap: Create Issue
  - see: Door is stuck
  - see: Open
