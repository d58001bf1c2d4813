url: /mithril/
steps:
  - do: "Add the todos \"Buy milk\" and \"Walk the dog\""
    via:
      - type: Buy milk
        into: What needs to be done?
      - press: Enter
      - type: Walk the dog
        into: What needs to be done?
      - press: Enter
  - do: Complete every todo
    via:
      - tap: Mark all as complete
  - see: 0 items left
