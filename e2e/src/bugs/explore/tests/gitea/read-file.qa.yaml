url: /user/login?redirect_to=/ada/notes
steps:
  - use: sign-in
  - { tap: README.md, nth: 1 }
  - see: Blame
