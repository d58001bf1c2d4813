url: /ada/notes/issues/new
steps:
  - do: Open an issue titled "Door is stuck"
    via:
      - type: Door is stuck
        into: Title
      - tap: Create Issue
  - see: Door is stuck
  - see: Close Issue
