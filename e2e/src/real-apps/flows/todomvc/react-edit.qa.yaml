url: /react/
steps:
  - do: 'Add the todos "Buy milk" and "Walk the dog"'
    via:
      - type: Buy milk
        into: What needs to be done?
      - press: Enter
      - type: Walk the dog
        into: What needs to be done?
      - press: Enter
  - do: 'Change "Buy milk" to "Buy bread"'
    via:
      - double-tap: Buy milk
      - type: Buy bread
      - press: Enter
  - see: Buy bread
  - not-see: Buy milk
