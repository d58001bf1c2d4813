url: /vanillajs/
steps:
  - do: 'Add the todos "Buy milk" and "Walk the dog"'
    via:
      - type: Buy milk
        into: What needs to be done?
      - press: Enter
      - type: Walk the dog
        into: What needs to be done?
      - press: Enter
  - do: 'Complete "Walk the dog"'
    via:
      - tap: checkbox
        in: Walk the dog
  - see: 1 item left
