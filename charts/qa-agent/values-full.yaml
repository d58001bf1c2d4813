# An installation that uses every option but the trial's servers. Copy the parts that you need.
images:
  services: { repository: registry.example.com/qa-agent/services, tag: 0.1.0 }
  browser: { repository: registry.example.com/qa-agent/browser, tag: 0.1.0 }
  pullSecrets: [registry]

database:
  urlSecret: { name: qa-postgres-app, key: uri }
  caSecret: { name: qa-database-ca }
nats:
  urlSecret: { name: qa-nats, key: url }
temporal:
  address: qa.example.tmprl.cloud:7233
  namespace: qa.example
  apiKeySecret: { name: qa-temporal }
  tls:
    enabled: true
    clientSecret: qa-temporal-client
    caSecret: { name: qa-temporal-ca }
    serverName: qa.example.tmprl.cloud
  uiUrl: https://cloud.temporal.io
s3:
  bucket: example-qa-evidence
  region: eu-west-1
  managed: false
serviceAccount:
  annotations: { eks.amazonaws.com/role-arn: "arn:aws:iam::111122223333:role/qa-agent" }

keys: { existingSecret: qa-keys }
access: { existingSecret: qa-access }
projectSecrets: { shop: qa-shop-secrets, jobs: qa-jobs-secrets }

models:
  existingSecret: qa-models
  settings:
    default: { model: example-vision, base-url: "https://models.example.com/v1", api-key-env: MODEL_KEY }
    shadows:
      small-planner: { role: planner, sample: 0.1, model: example-small, base-url: "https://small.example.com/v1" }
groundingModel:
  enabled: true
  existingSecret: qa-hugging-face
  cacheClaim: qa-model-cache
bugs:
  existingSecret: qa-trackers
  settings:
    slack: [{ webhook: "${env.SLACK_WEBHOOK}" }]
  projects:
    shop:
      github: [{ repo: example/shop, token: "${env.GITHUB_TOKEN}" }]

browsers:
  slots: 4
  labels: { region: eu }
  sharedMemory: 2Gi
phones:
  - {
      udid: emulator-5554,
      platform: android,
      appium: "http://android-host.example.com:4723",
      labels: { model: pixel-8 },
    }
  - { udid: 00008120-001A2B3C4D5E6F7A, platform: ios, appium: "http://mac-mini.example.com:4723" }

closedAddresses: [nats.messaging.svc, 10.9.0.0/16]

collector: { enabled: true }
ingress:
  enabled: true
  className: traefik
  host: qa.example.com
  collectorHost: events.qa.example.com
  tlsSecret: qa-tls
networkPolicy:
  gatewayFrom: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: ingress } } }]
  metricsFrom: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } } }]
telemetry:
  podMonitor: { enabled: true, labels: { release: prometheus } }
  otlpEndpoint: http://collector.monitoring.svc:4318

defaults:
  # A private certificate authority, for PostgreSQL and the models.
  env: { NODE_EXTRA_CA_CERTS: /etc/company/ca.crt }
  volumes: [{ name: company-ca, configMap: { name: company-ca } }]
  volumeMounts: [{ name: company-ca, mountPath: /etc/company, readOnly: true }]
services:
  worker:
    env: { QA_AGENT_QUEUE_SECONDS: "600" }
  device-broker:
    autoscaling: { maxReplicas: 25 }
    resources:
      requests: { cpu: "4", memory: 3Gi }
      limits: { memory: 6Gi }
    nodeSelector: { pool: browsers }
    tolerations: [{ key: browsers, operator: Exists }]
