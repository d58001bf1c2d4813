steps:
  - { type: ada, into: Username }
  - { type: demo-lovelace-1815, into: Password }
  - press: Enter
