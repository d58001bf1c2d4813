inputs: [user, password]
steps:
  - do: Sign in as ${user} with the password ${password}
