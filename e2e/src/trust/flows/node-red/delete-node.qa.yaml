url: /
setup:
  - use: reset
steps:
  - see: Logger
    timeout: 30s
  - tap: Remember
  - press: Delete
  - tap: Deploy
  - see: Successfully deployed
  - open: /
  - not-see: Remember
