url: /user/login?redirect_to=/ada/notes/issues
steps:
  - use: sign-in
  - { type: Printer, into: Search }
  - press: Enter
  - see: Printer is jammed
  - not-see: Coffee is cold
