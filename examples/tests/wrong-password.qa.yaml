# Exact steps need no model. They name the classic design's controls, and do not heal.
name: Refuse a wrong password
url: /login
tags: [sign-in, smoke]
steps:
  - type: ada
    into: Username
  - type: not-the-password
    into: Password
  - tap: Sign in
  - see: Wrong username or password
  - not-see: Find your next role
