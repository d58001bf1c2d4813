url: /
steps:
  - do: 'Create a tiddler titled Holiday with the text "Pack the tent"'
    via:
      - tap: new tiddler
      - type: Holiday
      - type: Pack the tent
        into: Type the text for this tiddler
      - tap: ok
  - see: Pack the tent
    in: Holiday
