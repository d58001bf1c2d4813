steps:
  - { type: admin, into: Username }
  - { type: correct-horse, into: Password }
  - tap: Log in
