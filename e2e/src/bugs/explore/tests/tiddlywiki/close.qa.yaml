url: /
steps:
  - { tap: close, in: Shopping, nth: 1 }
  - not-see: Milk and bread
