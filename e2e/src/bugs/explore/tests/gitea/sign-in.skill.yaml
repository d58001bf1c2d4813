steps:
  - { type: ada, into: Username or Email Address }
  - { type: correct-horse, into: Password }
  - press: Enter
