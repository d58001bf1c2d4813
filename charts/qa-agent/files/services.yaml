# What each workload needs, and whom it calls. Its variables, volumes and network policy all follow from this.
gateway:
  needs: [database, s3, temporal, public-url, access]
  calls: [device-broker, planner]
worker:
  needs: [database, s3, temporal, nats, public-url]
  calls: [device-broker, planner, grounding, evaluator, tracking, bug-reporter]
device-broker:
  needs: [database, s3, devices, browser]
  calls: [device-broker]
# A broker without a browser, for the phones of Appium hosts. It stands behind the brokers' Service too.
phone-broker:
  program: device-broker
  needs: [database, s3, devices]
  calls: [device-broker]
planner:
  needs: [s3]
  settings: models
grounding:
  needs: [s3]
  settings: models
evaluator:
  needs: [s3]
  settings: models
tracking:
  needs: [database, nats]
bug-reporter:
  needs: [database, s3, public-url]
  settings: bugs
