url: /backbone/
steps:
  - do: 'Add the todos "Buy milk" and "Walk the dog"'
    via:
      - type: Buy milk
        into: What needs to be done?
      - press: Enter
      - type: Walk the dog
        into: What needs to be done?
      - press: Enter
  - do: 'Delete "Buy milk"'
    via:
      - hover: Buy milk
      - tap: ✖
        in: Buy milk
  - not-see: Buy milk
  - see: 1 item left
