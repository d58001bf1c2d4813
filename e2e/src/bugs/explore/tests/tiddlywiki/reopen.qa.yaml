url: /
steps:
  - tap: close all
  - tap: Recent
  - tap: Shopping
  - see: Milk and bread
