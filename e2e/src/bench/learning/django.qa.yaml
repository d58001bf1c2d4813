name: Add a group and leave
url: /admin/
vars: { group: Proofreaders }
steps:
  - do: Log in as admin with the password ${secret.DJANGO_PASSWORD}
  - do: Add a group named ${group} with the permission to view users
  - expect: ${group} is in the list of groups
  - do: Log out
  - expect: The page says that the user is logged out
