url: /login
steps:
  - { type: ada, into: Username }
  - { type: demo-lovelace-1815, into: Password }
  - tap: Sign in
  - { tap: Save, in: Product designer }
  - { see: Saved, in: Product designer }
