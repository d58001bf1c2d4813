url: /vanillajs/
steps:
  - use: add-todos
  - double-tap: Buy milk
  - type: Buy oat milk
  - press: Enter
  - see: Buy oat milk
