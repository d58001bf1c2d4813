import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput } from '@qa-agent/runner/bad-input';
import { Part } from './part.ts';
import type { ServerPrograms } from './programs.ts';
import { partOfCluster, type ServerName, serverRecipes } from './servers.ts';
import { loadState, loopback, readSecretsKey, type ServiceName, type StackState, serviceNames } from './stack-state.ts';

type Environment = Record<string, string | undefined>;

export interface StackOptions {
  data: string;
  /** Where the services read qa-agent.yaml, for models and trackers. */
  settingsFolder: string;
  /** The built services. */
  servicesFolder: string;
  programs: ServerPrograms;
  /** Passed on to the services. It can tune them, but not point them away from this stack. */
  env: Environment;
}

export interface Stack {
  state: StackState;
  parts: Record<ServerName | ServiceName, Part>;
  /** What every service is given. */
  env: Environment;
  start(): Promise<void>;
  stop(): Promise<void>;
}

const tuning = {
  QA_AGENT_STOP_SECONDS: '20',
  NODE_NO_WARNINGS: '1',
  // Or glibc keeps the pixels of each bug's pictures and video, in an arena for each thread.
  MALLOC_MMAP_THRESHOLD_: '262144',
  MALLOC_ARENA_MAX: '2',
};

function wiring({ data, settingsFolder, env }: StackOptions, { ports, secrets }: StackState): Environment {
  const at = (name: keyof typeof ports): string => `${loopback}:${ports[name]}`;
  const inventory = join(data, 'inventory.yaml');
  const own = {
    SERVICE_TOKEN: secrets.service,
    PUBLIC_URL: `http://${at('gateway')}`,
    TEMPORAL_UI_URL: `http://${at('temporal-ui')}`,
    DATABASE_URL: `postgres://qa:${secrets.postgres}@${at('postgres')}/postgres`,
    NATS_URL: `nats://${secrets.nats}@${at('nats')}`,
    TEMPORAL_ADDRESS: at('temporal'),
    TEMPORAL_NAMESPACE: 'default',
    TEMPORAL_API_KEY: undefined,
    TEMPORAL_TLS: undefined,
    TEMPORAL_SERVER_NAME: undefined,
    TEMPORAL_CA_FILE: undefined,
    TEMPORAL_CERT_FILE: undefined,
    TEMPORAL_KEY_FILE: undefined,
    DATABASE_CA_FILE: undefined,
    S3_ENDPOINT: `http://${at('s3')}`,
    S3_BUCKET: 'qa-agent',
    BROKER_ADDRESS: at('device-broker'),
    PLANNER_ADDRESS: at('planner'),
    GROUNDING_ADDRESS: at('grounding'),
    EVALUATOR_ADDRESS: at('evaluator'),
    TRACKING_ADDRESS: at('tracking'),
    BUG_REPORTER_ADDRESS: at('bug-reporter'),
    COLLECTOR_LISTEN: at('collector'),
    COLLECTOR_ADDRESS: at('collector'),
    CLOSED_ADDRESSES: [
      ...Object.values(ports).map((port) => `${loopback}:${port}`),
      env.QA_AGENT_CLOSED_ADDRESSES,
    ].join(),
    COLLECTOR_KEY: [secrets.collector, env.QA_AGENT_COLLECTOR_KEY].join(),
    ACCESS_FILE: join(data, 'access.yaml'),
    SECRETS_DIR: join(data, 'secrets'),
    INVENTORY: existsSync(inventory) ? inventory : undefined,
    SETTINGS_DIR: settingsFolder,
    HOST_NAME: 'local',
  };
  return {
    ...Object.fromEntries(Object.entries(own).map(([name, value]) => [`QA_AGENT_${name}`, value])),
    ...partOfCluster,
    AWS_ACCESS_KEY_ID: 'qa-agent',
    AWS_SECRET_ACCESS_KEY: secrets.s3,
    AWS_REGION: 'us-east-1',
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_SESSION_TOKEN: undefined,
    AWS_PROFILE: undefined,
  };
}

async function startAll(parts: Part[]): Promise<void> {
  const failure = (await Promise.allSettled(parts.map((part) => part.start()))).find(
    ({ status }) => status === 'rejected',
  );
  if (failure?.status === 'rejected') throw failure.reason;
}

/** The servers, and one process for each service, just as a cluster runs them. */
export async function createStack(options: StackOptions): Promise<Stack> {
  const { data, programs, servicesFolder } = options;
  const state = await loadState(data);
  const env = { ...tuning, ...options.env, ...wiring(options, state) };
  const logOf = (name: string): string => join(data, 'logs', `${name}.log`);
  const servers = Object.entries(serverRecipes(programs, data, state)).map(
    ([name, recipe]) => new Part(name, recipe, logOf(name)),
  );
  const services = serviceNames.map((name) => {
    const key = name === 'device-broker' ? readSecretsKey(data) : undefined;
    const own = { ...env, QA_AGENT_LISTEN: `${loopback}:${state.ports[name]}`, QA_AGENT_SECRETS_KEY: key };
    return new Part(
      name,
      { command: process.execPath, args: [join(servicesFolder, `${name}.js`)], env: own },
      logOf(name),
    );
  });
  return {
    state,
    env,
    parts: Object.fromEntries([...servers, ...services].map((part) => [part.name, part])) as Stack['parts'],
    async start(): Promise<void> {
      // What answers now would be taken for a server that could not listen.
      for (const { name, recipe } of servers)
        if (await recipe.isReady?.())
          throw new BadInput(`another process has the port of ${name}, which is in ${join(data, 'stack.json')}`);
      await startAll(servers);
      await startAll(services);
    },
    async stop(): Promise<void> {
      for (const group of [services, servers]) await Promise.all(group.map((part) => part.stop()));
    },
  };
}
