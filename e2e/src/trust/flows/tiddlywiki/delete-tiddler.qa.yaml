url: /
setup:
  - use: reset
steps:
  - do: Delete the tiddler Recipes
    via:
      - tap: Edit this tiddler
        in: Recipes
      - tap: Delete this tiddler
      - dialog: accept
  - not-see: Soup of the day
  - see: Milk and bread
