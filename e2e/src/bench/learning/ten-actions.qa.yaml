name: Add a group with a permission, and find it
url: /admin/
budget: { time: 60m }
steps:
  - do: Log in as admin with the password ${secret.DJANGO_PASSWORD}
  - do: Add the group Auditors with the permission "Can view user"
  - expect: A message says that Auditors was added
  - do: Search the groups for Audit
  - expect: Auditors is the only result
