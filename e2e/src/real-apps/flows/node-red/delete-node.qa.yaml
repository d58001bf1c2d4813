url: /
steps:
  - see: Logger
    timeout: 2m
  - do: Delete the node Remember
    via:
      - tap: Remember
      - press: Delete
  - do: Deploy
    via:
      - tap: Deploy
  - see: Successfully deployed
