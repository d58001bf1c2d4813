url: /ada/notes/issues/1
steps:
  - type: Ordered new toner
    into: Leave a comment
  - tap: Comment
  - see: commented
    count: 2
