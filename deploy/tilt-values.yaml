# On top of values-trial.yaml. Tilt copies new code into the pods, then touches a file that Node watches.
defaults:
  readOnlyRootFilesystem: false
  nodeArgs: [--watch-path=/app/restart, --watch-preserve-output]
  stopSeconds: 5
services:
  device-broker: { stopSeconds: 5 }
# Tilt renders the chart anew at each change, so nothing in it may be random. This is also the admin token.
trial:
  password: only-for-tilt-on-a-local-cluster
