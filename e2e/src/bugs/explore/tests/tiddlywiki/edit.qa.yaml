url: /
steps:
  - { tap: edit, in: Recipes }
  - { type: "Bread and butter ${unique}", into: Type the text for this tiddler }
  - tap: ok
  - { see: "Bread and butter ${unique}", in: Recipes }
