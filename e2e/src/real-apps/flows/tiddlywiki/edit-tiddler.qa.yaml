url: /
steps:
  - do: 'Change the text of Recipes to "Bread and butter"'
    via:
      - tap: edit
        in: Recipes
      - type: Bread and butter
        into: Type the text for this tiddler
      - tap: ok
  - see: Bread and butter
    in: Recipes
