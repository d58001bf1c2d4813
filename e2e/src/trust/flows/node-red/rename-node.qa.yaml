url: /
setup:
  - use: reset
steps:
  - see: Logger
    timeout: 30s
  - do: Rename the node Tick to Heartbeat
    via:
      - tap: Tick
      - press: Enter
      - type: Heartbeat
        into: Name
      - tap: Done
  - tap: Deploy
  - see: Successfully deployed
