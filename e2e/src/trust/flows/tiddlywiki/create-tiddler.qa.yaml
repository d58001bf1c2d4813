url: /
setup:
  - use: reset
steps:
  - do: 'Create a tiddler titled Holiday with the text "Pack the tent"'
    via:
      - tap: Create a new tiddler
      - type: Holiday
      - type: Pack the tent
        into: Type the text for this tiddler
      - tap: Confirm changes to this tiddler
  - see: Pack the tent
    in: Holiday
