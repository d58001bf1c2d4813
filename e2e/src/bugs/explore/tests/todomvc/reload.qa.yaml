url: /vanillajs/
steps:
  - use: add-todos
  - reload
  - see: Walk the dog
