# The trial's servers. Each keeps its data in /data, and gets the generated Secret's key `secret` as $(PASSWORD).
postgres:
  user: 999
  secret: postgres-password
  # The image's entry point makes the database first.
  args: [postgres, -h, 0.0.0.0, -p, "5432", -c, max_connections=200]
  env: { POSTGRES_USER: qa, POSTGRES_PASSWORD: $(PASSWORD), POSTGRES_DB: postgres, PGDATA: /data/postgres }
  scratch: [/tmp, /var/run/postgresql]
  ports: { postgres: 5432 }
  probe: "tcpSocket: { port: postgres }"
nats:
  user: 1000
  secret: nats-token
  command: [nats-server]
  args: [--addr, 0.0.0.0, --port, "4222", --auth, $(PASSWORD), --jetstream, --store_dir, /data]
  ports: { nats: 4222 }
  probe: "tcpSocket: { port: nats }"
temporal:
  user: 1000
  command: [temporal]
  args:
    - server
    - start-dev
    - --ip=0.0.0.0
    - --port=7233
    - --ui-port=8233
    - --db-filename=/data/temporal.db
    - --log-level=error
    - --dynamic-config-value=frontend.enableServerVersionCheck=false
    # Makes an activity cost a fifth of the time.
    - --dynamic-config-value=history.transferProcessorMaxPollRPS=1000
  env: { HOME: /tmp, TEMPORAL_VERSION_CHECK_DISABLED: "1" }
  scratch: [/tmp]
  ports: { grpc: 7233, ui: 8233 }
  probe: "tcpSocket: { port: ui }"
s3:
  user: 1000
  secret: s3-password
  command: [minio]
  args: [server, /data/s3, --quiet, --certs-dir=/tmp/certs, "--address=0.0.0.0:9000"]
  env:
    {
      HOME: /tmp,
      MINIO_ROOT_USER: qa-agent,
      MINIO_ROOT_PASSWORD: $(PASSWORD),
      MINIO_UPDATE: "off",
      MINIO_BROWSER: "off",
    }
  scratch: [/tmp]
  ports: { http: 9000 }
  probe: "httpGet: { path: /minio/health/live, port: http }"
