# From the repository's root:
#   docker build -f deploy/images/Dockerfile --target services -t qa-agent/services:0.1.0 .
#   docker build -f deploy/images/Dockerfile --target browser -t qa-agent/browser:0.1.0 .

# Any Debian with Node 20.19 or later, and npm.
ARG BASE=node:24-bookworm-slim

FROM ${BASE} AS dependencies
WORKDIR /app
COPY package.json pnpm-lock.yaml pnpm-workspace.yaml ./
COPY deploy/cluster/package.json deploy/cluster/
# Hoisted, so that what qa-agent-cluster depends on lands in /app/node_modules.
# Temporal's package holds its native library for five platforms.
RUN npm run -s pnpm -- install --prod --frozen-lockfile --ignore-scripts --config.node-linker=hoisted \
  && find node_modules -path '*/core-bridge/releases/*' -type f ! -path "*/$(uname -m)-unknown-linux-gnu/*" -delete \
  && find node_modules -type d -path '*/core-bridge/sdk-core' -prune -exec rm -r {} + \
  && find node_modules -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.[cm]ts' \) -delete

FROM ${BASE} AS compiled
WORKDIR /app
COPY . .
RUN npm run -s pnpm -- install --frozen-lockfile --ignore-scripts && npm run -s build

FROM ${BASE} AS runtime
# tini reaps what browsers and business checks leave behind. Temporal's client reads the system's certificates.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates tini \
  && rm -rf /var/lib/apt/lists/* \
  && useradd --uid 10001 --user-group --home-dir /tmp --no-create-home qa-agent \
  && install -d -o 10001 /app/restart /etc/qa-agent
WORKDIR /app
COPY deploy/cluster/package.json ./
COPY --from=dependencies /app/node_modules node_modules
# Without the last, glibc keeps the pixels of each bug's pictures and video.
ENV NODE_ENV=production HOME=/tmp MALLOC_MMAP_THRESHOLD_=262144 MALLOC_ARENA_MAX=2
ENTRYPOINT ["tini", "--"]

FROM runtime AS chromium
RUN apt-get update \
  && apt-get install -y --no-install-recommends chromium-headless-shell fonts-liberation fonts-noto-core fonts-noto-color-emoji fonts-wqy-microhei \
  && rm -rf /var/lib/apt/lists/*
COPY deploy/images/chromium-in-a-container /usr/local/bin/
ENV QA_AGENT_BROWSER=/usr/local/bin/chromium-in-a-container

# For Tilt: with this machine's build, which the pod may replace.
FROM chromium AS browser-live
COPY --chown=10001 deploy/cluster/dist dist
USER 10001:10001

FROM runtime AS services-live
COPY --chown=10001 deploy/cluster/dist dist
USER 10001:10001

FROM chromium AS browser
COPY --from=compiled /app/deploy/cluster/dist dist
USER 10001:10001
CMD ["node", "dist/services/device-broker.js"]

# Every service but the broker of browsers, and the command: node dist/qa-agent.js.
FROM runtime AS services
COPY --from=compiled /app/deploy/cluster/dist dist
COPY --from=compiled /app/dist dist
USER 10001:10001
CMD ["node", "dist/services/gateway.js"]
