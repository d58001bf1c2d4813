name: Find the keyboard settings
target: ios
tags: [ios]
steps:
  - tap: General
  - tap: Keyboard
  - see: Auto-Correction
  - back
  - see: About
