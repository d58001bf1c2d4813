url: /
steps:
  - do: Close all tiddlers, then open Shopping from the Recent list
    via:
      - tap: close all
      - tap: Recent
      - tap: Shopping
  - see: Milk and bread
  - not-see: Soup of the day
