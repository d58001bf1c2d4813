url: /vanillajs/
steps:
  - { type: Buy milk, into: What needs to be done? }
  - press: Enter
  - see: item left
  - { run: checks/counts.ts, function: todos }
  - tap: Completed
  - not-see: Buy milk
  - events:
      - { name: todo_added, count: 1, properties: { length: 8 } }
