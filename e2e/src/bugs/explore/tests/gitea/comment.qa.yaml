url: /user/login?redirect_to=/ada/notes/issues
steps:
  - use: sign-in
  - tap: Coffee is cold
  - { type: "Made a fresh pot ${unique}", into: Leave a comment }
  - tap: Comment
  - see: "Made a fresh pot ${unique}"
