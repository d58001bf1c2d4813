url: /
steps:
  - see: Logger
    timeout: 2m
  - do: Rename the node Tick to Heartbeat
    via:
      - tap: Tick
      - press: Enter
      - type: Heartbeat
        into: Name
      - tap: Done
  - do: Deploy
    via:
      - tap: Deploy
  - see: Successfully deployed
