url: /vanillajs/
steps:
  - use: add-todos
  - see: 2 items left
