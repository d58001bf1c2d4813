url: /knockoutjs/
steps:
  - do: 'Add the todos "Buy milk" and "Walk the dog"'
    via:
      - type: Buy milk
        into: What needs to be done?
      - press: Enter
      - type: Walk the dog
        into: What needs to be done?
      - press: Enter
  - do: 'Complete "Buy milk" and clear it away'
    via:
      - tap: checkbox
        in: Buy milk
      - tap: Clear completed (1)
  - not-see: Buy milk
