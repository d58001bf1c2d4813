#!/bin/sh
# Writes the .env that compose.yaml needs, with new random keys. It leaves an existing one alone.
set -eu
cd "$(dirname "$0")"
mkdir -p secrets/default
if [ ! -e .env ]; then
  umask 077
  admin=$(openssl rand -hex 24)
  {
    for name in SERVICE_TOKEN SECRETS_KEY COLLECTOR_KEY POSTGRES_PASSWORD NATS_TOKEN S3_PASSWORD; do
      echo "$name=$(openssl rand -hex 32)"
    done
    echo "ADMIN_TOKEN=$admin"
    echo "ADMIN_TOKEN_SHA256=$(printf %s "$admin" | openssl dgst -sha256 -r | cut -d' ' -f1)"
  } >.env
fi
echo "docker compose -f $PWD/compose.yaml up --build -d"
echo "export QA_AGENT_TOKEN=\$(sed -n 's/^ADMIN_TOKEN=//p' $PWD/.env)"
echo "qa-agent run --server http://localhost:8080"
