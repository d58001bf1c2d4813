url: /admin/sites/site/1/change/
steps:
  - type: Staff portal
    into: Display name
  - tap: Save
  - see: changed successfully
  - see: Staff portal
