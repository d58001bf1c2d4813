steps:
  - { type: Buy milk, into: What needs to be done? }
  - press: Enter
  - { type: Walk the dog, into: What needs to be done? }
  - press: Enter
