# One test for both platforms: choose with --target. Each learns its own path.
name: Find the system's version
target: android
tags: [android, ios]
steps:
  - do: Open the page about this phone
  - expect: The version of the operating system is shown
