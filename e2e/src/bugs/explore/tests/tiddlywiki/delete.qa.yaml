url: /
steps:
  - tap: new tiddler
  - type: "Scrap ${unique}"
  - tap: ok
  - { tap: edit, in: "Scrap ${unique}" }
  - tap: delete
  - dialog: accept
  - not-see: "Scrap ${unique}"
