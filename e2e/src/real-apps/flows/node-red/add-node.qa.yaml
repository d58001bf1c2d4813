url: /
steps:
  - see: Logger
    timeout: 2m
  - do: Add a comment node to the flow
    via:
      - drag: comment
        to: Logger
  - do: Deploy
    via:
      - tap: Deploy
  - see: Successfully deployed
