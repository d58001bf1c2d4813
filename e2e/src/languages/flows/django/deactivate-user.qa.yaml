url: /admin/auth/user/
steps:
  - do: Make the user carol inactive
    via:
      - tap: carol
      - tap: Active
      - tap: Save
  - see: The user “carol” was changed successfully.
