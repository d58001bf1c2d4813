url: /vanillajs/
steps:
  - use: add-todos
  - { tap: checkbox, in: Walk the dog }
  - tap: Active
  - not-see: Walk the dog
