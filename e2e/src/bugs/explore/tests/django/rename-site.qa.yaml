url: /admin/sites/site/
steps:
  - use: sign-in
  - tap: example.com
  - { type: Intranet, into: Display name }
  - tap: Save
  - see: Intranet
