# One of everything, with small servers of its own. Asks for about 1.5 cores and 3.5 GB.
trial:
  enabled: true
collector:
  enabled: true
defaults:
  replicas: 1
  autoscaling: { enabled: false }
  disruptionBudget: { enabled: false }
  resources:
    requests: { cpu: 50m, memory: 128Mi }
services:
  device-broker:
    resources:
      requests: { cpu: 500m, memory: 1Gi }
