url: /
steps:
  - { tap: close, in: Shopping }
  - not-see: Milk and bread
