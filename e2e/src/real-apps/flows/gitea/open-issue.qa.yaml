url: /user/login?redirect_to=/ada/notes/issues/new
steps:
  - use: gitea-sign-in
  - do: 'Open an issue titled "Door is stuck" with the label urgent'
    via:
      - type: Door is stuck
        into: Title
      - tap: Labels
      - tap: urgent
      - press: Escape
      - tap: Create Issue
  - see: Close Issue
