url: /
steps:
  - do: Delete the node Remember
    via:
      - tap: Remember
      - press: Delete
  - do: Deploy
    via:
      - tap: Deploy
  - see: Successfully deployed
