url: /angularjs/
steps:
  - do: 'Add the todos "Buy milk" and "Walk the dog"'
    via:
      - type: Buy milk
        into: What needs to be done?
      - press: Enter
      - type: Walk the dog
        into: What needs to be done?
      - press: Enter
  - do: 'Complete "Buy milk" and show only the active todos'
    via:
      - tap: checkbox
        in: Buy milk
      - tap: Active
  - not-see: Buy milk
  - see: Walk the dog
