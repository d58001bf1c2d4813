url: /
setup:
  - request: POST /flows
    json: [{ id: main, type: tab, label: Main }, { id: note, type: comment, z: main, name: Remember, x: 160, y: 180 }]
  - { see: Remember, timeout: 30s }
  - tap: Remember
  - press: Enter
steps:
  - { type: Forget, into: Name }
  - tap: Done
  - tap: Deploy
  - see: Successfully deployed
  - open: /
  - { see: Forget, timeout: 10s }
