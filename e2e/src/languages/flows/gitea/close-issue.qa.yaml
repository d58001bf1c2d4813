url: /ada/notes/issues
steps:
  - do: Close the issue "Coffee is cold"
    via:
      - tap: Coffee is cold
      - tap: Close Issue
  - see: closed this issue
