# docs/kubernetes.md explains an installation. values-trial.yaml and values-full.yaml are examples.

fullnameOverride: ""

# No images are published. Build them from deploy/images/Dockerfile, and push them to your registry.
images:
  services: { repository: qa-agent/services, tag: "" } # An empty tag is the chart's appVersion.
  browser: { repository: qa-agent/browser, tag: "" }
  pullPolicy: IfNotPresent
  pullSecrets: [] # Names of Secrets.

# The gateway as people reach it. By default, the ingress's host, or http://localhost:8080 for a port-forward.
publicUrl: ""
logLevel: info
retentionDays: 30

# Your own servers. With `trial.enabled` these four sections are not read.
database:
  urlSecret: { name: qa-agent-database, key: url } # postgres://USER:PASSWORD@HOST/DATABASE, or PgBouncer's
  caSecret: { name: "", key: ca.crt } # A private authority. Turns on TLS; the URL's sslmode says what is checked.
nats:
  urlSecret: { name: qa-agent-nats, key: url } # nats://TOKEN@HOST:4222, with JetStream on
temporal:
  address: temporal-frontend.temporal.svc:7233
  namespace: default
  taskQueue: qa-agent
  apiKeySecret: { name: "", key: api-key } # Also turns on TLS.
  tls: # Any of these turns it on.
    enabled: false
    caSecret: { name: "", key: ca.crt } # A private authority.
    clientSecret: "" # For mutual TLS, with tls.crt and tls.key.
    serverName: "" # The name in the server's certificate, if it is not the address's.
  uiUrl: "" # For the console's link from a run.
s3:
  bucket: qa-agent
  region: us-east-1
  endpoint: "" # Empty for Amazon's.
  managed: true # Makes the bucket, and replaces its lifecycle rules.
  # With no name, the service account's own identity is used.
  credentialsSecret: { name: "", accessKeyIdKey: access-key-id, secretAccessKeyKey: secret-access-key }

# Helm makes these once, and keeps them. Argo CD and `helm template` cannot keep them, so name your own there.
keys:
  existingSecret: "" # With service-token, secrets-key and collector-key.
access:
  existingSecret: "" # With access.yaml: tokens, webhook secrets and sign-in. Without it there is one admin token.

# The sections of qa-agent.yaml. Each goes only to the services that read it, with its Secret's keys as variables.
models:
  settings: {} # Roles, and `shadows`.
  existingSecret: "" # Such as OPENAI_API_KEY.
bugs:
  settings: {}
  projects: {} # Settings for one project, in place of those above.
  existingSecret: "" # What "${env.NAME}" names in the settings.

# For each project, the Secret whose keys are its tests' ${secret.NAME}. Only brokers get them.
projectSecrets: {}

browsers:
  slots: 2 # Tests at once in each pod. Allow one core and 500 MB for each.
  labels: {}
  sharedMemory: 1Gi # For /dev/shm and /tmp together. What is used counts towards the pod's memory limit.

# Phones on Appium hosts outside the cluster, as in docs/operating.md. With any, phone-broker is deployed.
phones: []

# Takes apps' analytics events over HTTP.
collector:
  enabled: false

ingress:
  enabled: false
  className: ""
  annotations: {} # Allow bodies of 32 MB, and set a rate limit.
  host: ""
  collectorHost: ""
  tlsSecret: ""

# Tests cannot reach this release's pods, nor the servers named above. Add others as HOST, HOST:PORT or 10.1.0.0/16,
# such as your NATS, and Temporal's UI and pods.
closedAddresses: []

networkPolicy:
  enabled: true
  # Who may reach the gateway and the collector, and who may scrape metrics, as NetworkPolicy peers. Empty is anyone.
  gatewayFrom: []
  metricsFrom: []

telemetry:
  prometheus: true # Serves metrics on port 9464.
  podMonitor: { enabled: false, labels: {} } # For the Prometheus Operator.
  otlpEndpoint: "" # Gets traces, and metrics too if `prometheus` is false.

migrations:
  enabled: true # Migrates in a Job before any pod is replaced. Services also migrate as they start.

serviceAccount:
  name: "" # One of your own.
  annotations: {}

# What every service gets, unless its entry under `services` says otherwise.
defaults:
  replicas: 2
  autoscaling: { enabled: true, maxReplicas: 6, cpuPercent: 70 } # From `replicas` up.
  disruptionBudget: { enabled: true, maxUnavailable: 1 }
  resources:
    requests: { cpu: 100m, memory: 192Mi }
    limits: { memory: 512Mi }
  stopSeconds: 120 # How long work in flight may go on.
  env: {} # More variables, such as QA_AGENT_QUEUE_SECONDS: "600".
  nodeArgs: []
  readOnlyRootFilesystem: true
  volumes: []
  volumeMounts: []
  podAnnotations: {}
  podLabels: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  priorityClassName: ""
  # Where it may connect besides DNS and this release: by default anywhere but the node's metadata service.
  egress:
    - to:
        - namespaceSelector: {}
        - ipBlock: { cidr: 0.0.0.0/0, except: [169.254.169.254/32] }

services:
  gateway:
    resources:
      limits: { memory: 1Gi }
  worker:
    resources:
      requests: { cpu: 250m, memory: 384Mi }
      limits: { memory: 1Gi }
  device-broker:
    autoscaling: { maxReplicas: 10 }
    resources:
      requests: { cpu: "2", memory: 1536Mi }
      limits: { memory: 3Gi }
    stopSeconds: 900 # As long as your longest test.
  phone-broker:
    # The number of phones does not grow with pods.
    replicas: 1
    autoscaling: { enabled: false }
    resources:
      limits: { memory: 1Gi }
    stopSeconds: 900
  planner: {}
  grounding: {}
  evaluator: {}
  tracking: {}
  bug-reporter:
    autoscaling: { enabled: false }

# Serves the grounding model with vLLM on a GPU, and points the grounding role at it.
groundingModel:
  enabled: false
  image: vllm/vllm-openai:v0.12.0
  model: Qwen/Qwen3-VL-4B-Instruct
  args: [--max-model-len, "16384"]
  existingSecret: "" # Such as HF_TOKEN.
  cacheClaim: "" # A PersistentVolumeClaim for the weights. Without it each new pod downloads them.
  replicas: 1
  resources:
    requests: { cpu: "2", memory: 16Gi }
    limits: { memory: 32Gi, nvidia.com/gpu: 1 }
  nodeSelector: {}
  tolerations: [{ key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }]

# One small PostgreSQL, NATS, Temporal and S3, with no replicas and no backups.
trial:
  enabled: false
  storageClass: ""
  password: "" # In place of every generated key and token. Only for a cluster on your own machine.
  postgres: { image: "postgres:17-bookworm", storage: 2Gi }
  nats: { image: "nats:2.10-alpine", storage: 1Gi }
  temporal: { image: "temporalio/temporal:1.7.0", storage: 2Gi }
  s3: { image: "quay.io/minio/minio:RELEASE.2025-01-20T14-49-07Z", storage: 10Gi }
