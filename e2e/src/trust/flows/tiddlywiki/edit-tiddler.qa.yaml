url: /
setup:
  - use: reset
steps:
  - tap: Edit this tiddler
    in: Recipes
  - type: Bread and butter
    into: Type the text for this tiddler
  - tap: Confirm changes to this tiddler
  - see: Bread and butter
  - not-see: Soup of the day
