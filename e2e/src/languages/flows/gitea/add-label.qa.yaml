url: /ada/notes/labels
steps:
  - do: Add the label facilities
    via:
      - tap: New Label
      - type: facilities
        into: Label name
      - type: "#207de5"
        into: Color
      - tap: Save
  - see: facilities
  - see: 2 labels
