name: Find the saved networks
target: android
tags: [android]
steps:
  - tap: Network & internet
  - tap: Internet
  - see: Network preferences
  - back
  - see: Airplane mode
