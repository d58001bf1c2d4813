url: /ada/notes/labels
steps:
  - tap: Delete
    in: urgent
  - tap: Confirm
  - see: The label has been deleted
