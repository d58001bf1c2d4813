url: /user/login?redirect_to=/ada/notes/issues
setup:
  - use: reset
steps:
  - use: gitea-sign-in
  - do: 'Close the issue "Coffee is cold" with the comment "Made a fresh pot"'
    via:
      - tap: Coffee is cold
      - type: Made a fresh pot
        into: Leave a comment
      - tap: Close with Comment
  - see: Closed
