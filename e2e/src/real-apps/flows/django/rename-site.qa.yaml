url: /admin/sites/site/
steps:
  - use: django-sign-in
  - do: Give the site example.com the display name Intranet
    via:
      - tap: example.com
      - type: Intranet
        into: Display name
      - tap: Save
  - see: Intranet
