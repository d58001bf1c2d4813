url: /mithril/
steps:
  - do: 'Add the todos "Buy milk" and "Walk the dog"'
    via:
      - type: Buy milk
        into: What needs to be done?
      - press: Enter
      - type: Walk the dog
        into: What needs to be done?
      - press: Enter
  - do: Complete every todo
    via:
      - tap: checkbox
        in: Buy milk
      - tap: checkbox
        in: Walk the dog
  - see: 0 items left
