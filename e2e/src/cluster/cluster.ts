// Starts the stack that `qa-agent up` starts, in a folder that is removed afterwards.
import { createHash } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Api, createApi } from '@qa-agent/api';
import { Client, Connection } from '@temporalio/client';
import { connect, type NatsConnection } from 'nats';
import pg from 'pg';
import { stringify } from 'yaml';
import {
  adviceOn,
  findInstalled,
  provideServerPrograms,
  serverPrograms,
} from '../../../deploy/cluster/src/programs.ts';
import { createStack, type Stack } from '../../../deploy/cluster/src/stack.ts';
import { repository } from '../harness/repository.ts';

export interface ClusterOptions {
  /** For every service. */
  env?: Record<string, string>;
  /** The default project's. */
  secrets?: Record<string, string>;
  /** As in inventory.yaml, access.yaml's `projects`, and the operator's qa-agent.yaml. */
  inventory?: object;
  projects?: object;
  settings?: object;
  /** As in access.yaml. */
  oidc?: object;
  /** May change how each part is started. */
  beforeStart?(stack: Stack): Promise<void>;
}

export interface Cluster extends Pick<Stack, 'parts' | 'state' | 'env'> {
  url: string;
  data: string;
  /** For `qa-agent … --server`. */
  clientEnv: Record<string, string>;
  temporal: Client;
  nats: NatsConnection;
  /** As an admin, in the default project. */
  api: Api;
  /** For what the client would not send, and for statuses. A path without a leading slash is in the default project. */
  fetch(path: string, init?: RequestInit & { token?: string }): Promise<Response>;
  sql<Row>(query: string): Promise<Row[]>;
  stop(): Promise<void>;
}

export const programsFolder: string = join(repository, '.programs');
const missing = serverPrograms.filter((name) => !findInstalled(name, programsFolder));
if (missing.length > 0 && process.env.CI) throw new Error(adviceOn(missing));
export const canRunCluster: boolean = missing.length === 0;

/** Each token is its own name. */
const grants = [
  { name: 'admin', role: 'admin' },
  { name: 'runner', role: 'runner', projects: ['default'] },
  { name: 'author', role: 'author', projects: ['default'] },
  { name: 'viewer', role: 'viewer', projects: ['default'] },
  { name: 'stranger', role: 'admin', projects: ['other'] },
];

export async function startCluster(options: ClusterOptions = {}): Promise<Cluster> {
  const data = mkdtempSync(join(tmpdir(), 'qa-cluster-'));
  chmodSync(data, 0o711);
  const write = (name: string, content: string): void => {
    mkdirSync(dirname(join(data, name)), { recursive: true });
    writeFileSync(join(data, name), content);
  };
  const tokens = grants.map((grant) => ({ ...grant, sha256: createHash('sha256').update(grant.name).digest('hex') }));
  write('access.yaml', stringify({ version: 1, tokens, projects: options.projects, oidc: options.oidc }));
  if (options.inventory) write('inventory.yaml', stringify({ version: 1, ...options.inventory }));
  if (options.settings) write('qa-agent.yaml', stringify(options.settings));
  for (const [name, value] of Object.entries(options.secrets ?? {})) write(`secrets/default/${name}`, value);

  const { PATH, HOME } = process.env;
  const stack = await createStack({
    data,
    settingsFolder: data,
    servicesFolder: join(repository, 'deploy/cluster/dist/services'),
    programs: provideServerPrograms(programsFolder),
    // A busy machine must not count as a stalled cluster.
    env: { PATH, HOME, QA_AGENT_STALL_SECONDS: '120', ...options.env },
  });
  await options.beforeStart?.(stack);
  await stack.start().catch(async (error: unknown) => {
    await stack.stop();
    throw error;
  });

  const { ports, secrets } = stack.state;
  const url = `http://127.0.0.1:${ports.gateway}`;
  const connection = Connection.lazy({ address: `127.0.0.1:${ports.temporal}` });
  const nats = await connect({
    servers: `127.0.0.1:${ports.nats}`,
    token: secrets.nats,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 200,
    // Apps that publish share the stack's cores here, and a stack trace for each request is costly.
    noAsyncTraces: true,
  });
  const clientEnv = { QA_AGENT_TOKEN: 'admin' };
  const send: Cluster['fetch'] = (path, { token = 'admin', headers, ...init } = {}) =>
    fetch(new URL(path, `${url}/v1/projects/default/`), {
      ...init,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
  return {
    ...stack,
    url,
    data,
    api: createApi({
      server: url,
      headers: { authorization: 'Bearer admin' },
      failure: (status, reason) => new Error(`the gateway answered ${status}: ${reason}`),
    }),
    fetch: send,
    nats,
    clientEnv,
    temporal: new Client({ connection }),
    async sql<Row>(query: string): Promise<Row[]> {
      const client = new pg.Client(stack.env.QA_AGENT_DATABASE_URL);
      await client.connect();
      return (await client.query(query).finally(() => client.end())).rows;
    },
    async stop(): Promise<void> {
      await Promise.all([nats.close(), connection.close()]);
      await stack.stop();
      if (!process.env.KEEP_CLUSTER_DATA) rmSync(data, { recursive: true, force: true });
    },
  };
}
