url: /vanillajs/
steps:
  - use: add-todos
  - { tap: checkbox, in: Walk the dog }
  - see: 1 item left
