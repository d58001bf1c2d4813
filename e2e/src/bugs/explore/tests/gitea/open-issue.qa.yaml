url: /user/login?redirect_to=/ada/notes/issues/new
steps:
  - use: sign-in
  - { type: "Door is stuck ${unique}", into: Title }
  - tap: Create Issue
  - see: Close Issue
