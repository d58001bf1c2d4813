url: /
steps:
  - tap: new tiddler
  - type: "Holiday ${unique}"
  - { type: Pack the tent, into: Type the text for this tiddler }
  - tap: ok
  - { see: Pack the tent, in: "Holiday ${unique}" }
