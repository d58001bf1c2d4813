url: /
steps:
  - do: Delete the tiddler Recipes
    via:
      - tap: edit
        in: Recipes
      - tap: delete
      - dialog: accept
  - not-see: Soup of the day
  - see: Milk and bread
