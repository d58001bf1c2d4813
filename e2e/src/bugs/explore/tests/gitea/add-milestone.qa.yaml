url: /user/login?redirect_to=/ada/notes/milestones
steps:
  - use: sign-in
  - tap: New Milestone
  - { type: "Spring ${unique}", into: Title }
  - tap: Create Milestone
  - see: has been created
