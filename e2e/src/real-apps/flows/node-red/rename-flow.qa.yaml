url: /
steps:
  - see: Logger
    timeout: 2m
  - do: Rename the flow Main to Kitchen
    via:
      - double-tap: Main
      - type: Kitchen
        into: Name
      - tap: Done
  - do: Deploy
    via:
      - tap: Deploy
  - see: Successfully deployed
