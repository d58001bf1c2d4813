url: /
setup:
  - use: reset
steps:
  - see: Logger
    timeout: 30s
  - do: Rename the comment Remember to Kitchen and deploy
    via:
      - double-tap: Remember
      - type: Kitchen
        into: Name
      - tap: Done
      - tap: Deploy
