# Everything on one machine with Docker. Run set-up.sh first.
# Models: export QA_AGENT_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY. A test's secret NAME: the file secrets/default/NAME.
# An app on this machine is at http://host.docker.internal:PORT.
name: qa-agent

x-service: &service
  image: qa-agent/services:local
  build: { context: ../.., dockerfile: deploy/images/Dockerfile, target: services }
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 130s
  extra_hosts: ["host.docker.internal:host-gateway"]
  depends_on: [postgres, nats, temporal, s3]

x-grpc: &grpc
  QA_AGENT_LISTEN: 0.0.0.0:50051
  QA_AGENT_SERVICE_TOKEN: ${SERVICE_TOKEN:?run set-up.sh}
x-database: &database
  QA_AGENT_DATABASE_URL: postgres://qa:${POSTGRES_PASSWORD}@postgres:5432/postgres
x-nats: &nats
  QA_AGENT_NATS_URL: nats://${NATS_TOKEN}@nats:4222
x-s3: &s3
  QA_AGENT_S3_BUCKET: qa-agent
  QA_AGENT_S3_ENDPOINT: http://s3:9000
  AWS_REGION: us-east-1
  AWS_ACCESS_KEY_ID: qa-agent
  AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD}
  AWS_EC2_METADATA_DISABLED: "true"
x-links: &links
  QA_AGENT_PUBLIC_URL: http://localhost:8080
x-model-service: &model-service
  <<: *service
  environment:
    <<: [*grpc, *s3]
    QA_AGENT_MODEL: ${QA_AGENT_MODEL:-}
    OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
    OPENAI_API_KEY: ${OPENAI_API_KEY:-}

services:
  gateway:
    <<: *service
    # Compose cannot put a file of its own into a container that is read-only.
    read_only: false
    command: [node, dist/services/gateway.js]
    ports: ["127.0.0.1:8080:8080"]
    configs: [{ source: access, target: /etc/qa-agent/access.yaml }]
    environment:
      <<: [*grpc, *database, *s3, *links]
      QA_AGENT_LISTEN: 0.0.0.0:8080
      QA_AGENT_ACCESS_FILE: /etc/qa-agent/access.yaml
      QA_AGENT_TEMPORAL_ADDRESS: temporal:7233
      QA_AGENT_TEMPORAL_UI_URL: http://localhost:8233
      QA_AGENT_BROKER_ADDRESS: device-broker:50051
      QA_AGENT_PLANNER_ADDRESS: planner:50051
  worker:
    <<: *service
    command: [node, dist/services/worker.js]
    environment:
      <<: [*grpc, *database, *nats, *s3, *links]
      QA_AGENT_TEMPORAL_ADDRESS: temporal:7233
      QA_AGENT_BROKER_ADDRESS: device-broker:50051
      QA_AGENT_PLANNER_ADDRESS: planner:50051
      QA_AGENT_GROUNDING_ADDRESS: grounding:50051
      QA_AGENT_EVALUATOR_ADDRESS: evaluator:50051
      QA_AGENT_TRACKING_ADDRESS: tracking:50051
      QA_AGENT_BUG_REPORTER_ADDRESS: bug-reporter:50051
  device-broker:
    <<: *service
    image: qa-agent/browser:local
    build: { context: ../.., dockerfile: deploy/images/Dockerfile, target: browser }
    command: [node, dist/services/device-broker.js]
    shm_size: 1gb
    volumes: ["./secrets:/var/run/qa-agent/secrets:ro"]
    environment:
      <<: [*grpc, *database, *s3]
      QA_AGENT_HOST_NAME: compose
      QA_AGENT_ADVERTISE: device-broker:50051
      # The published ports too, which Docker Desktop lets a container reach.
      QA_AGENT_CLOSED_ADDRESSES: >-
        gateway worker planner grounding evaluator tracking bug-reporter postgres nats temporal s3
        host.docker.internal:8080 host.docker.internal:8233
      QA_AGENT_COLLECTOR_ADDRESS: tracking:8081 host.docker.internal:8081
      QA_AGENT_SECRETS_DIR: /var/run/qa-agent/secrets
      QA_AGENT_SECRETS_KEY: ${SECRETS_KEY}
  planner:
    <<: *model-service
    command: [node, dist/services/planner.js]
  grounding:
    <<: *model-service
    command: [node, dist/services/grounding.js]
  evaluator:
    <<: *model-service
    command: [node, dist/services/evaluator.js]
  tracking:
    <<: *service
    command: [node, dist/services/tracking.js]
    ports: ["127.0.0.1:8081:8081"]
    environment:
      <<: [*grpc, *database, *nats]
      QA_AGENT_COLLECTOR_LISTEN: 0.0.0.0:8081
      QA_AGENT_COLLECTOR_KEY: ${COLLECTOR_KEY}
  bug-reporter:
    <<: *service
    command: [node, dist/services/bug-reporter.js]
    environment:
      <<: [*grpc, *database, *s3, *links]

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment: { POSTGRES_USER: qa, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD}", POSTGRES_DB: postgres }
    volumes: ["postgres:/var/lib/postgresql/data"]
  nats:
    image: nats:2.10-alpine
    restart: unless-stopped
    command: [nats-server, --auth, "${NATS_TOKEN}", --jetstream, --store_dir, /data]
    volumes: ["nats:/data"]
  temporal:
    image: temporalio/temporal:1.7.0
    restart: unless-stopped
    # A new volume belongs to root.
    user: root
    command:
      - server
      - start-dev
      - --ip=0.0.0.0
      - --db-filename=/data/temporal.db
      - --log-level=error
      - --dynamic-config-value=frontend.enableServerVersionCheck=false
      - --dynamic-config-value=history.transferProcessorMaxPollRPS=1000
    environment: { TEMPORAL_VERSION_CHECK_DISABLED: "1" }
    ports: ["127.0.0.1:8233:8233"]
    volumes: ["temporal:/data"]
  s3:
    image: quay.io/minio/minio:RELEASE.2025-01-20T14-49-07Z
    restart: unless-stopped
    command: [server, /data, --quiet]
    environment:
      { MINIO_ROOT_USER: qa-agent, MINIO_ROOT_PASSWORD: "${S3_PASSWORD}", MINIO_UPDATE: "off", MINIO_BROWSER: "off" }
    volumes: ["s3:/data"]

configs:
  access:
    content: |
      version: 1
      tokens: [{ name: admin, role: admin, sha256: "${ADMIN_TOKEN_SHA256}" }]

volumes: { postgres: {}, nats: {}, temporal: {}, s3: {} }
