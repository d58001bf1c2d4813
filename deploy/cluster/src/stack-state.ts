// What one machine's stack keeps between starts: its ports and its credentials.
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BadInput } from '@qa-agent/runner/bad-input';
import { sha256 } from '@qa-agent/text/digest';
import getPort, { portNumbers } from 'get-port';
import { stringify } from 'yaml';

export const serviceNames = [
  'gateway',
  'worker',
  'device-broker',
  'planner',
  'grounding',
  'evaluator',
  'tracking',
  'bug-reporter',
] as const;
export type ServiceName = (typeof serviceNames)[number];

const portNames = [
  ...serviceNames,
  'collector',
  'temporal',
  'temporal-ui',
  'nats',
  'postgres',
  's3',
  's3-console',
] as const;
const secretNames = ['admin', 'service', 'collector', 'webhook', 'nats', 'postgres', 's3'] as const;

export interface StackState {
  version: number;
  ports: Record<(typeof portNames)[number], number>;
  secrets: Record<(typeof secretNames)[number], string>;
}

export const loopback = '127.0.0.1';

async function newState(): Promise<StackState> {
  const ports: Record<string, number> = {};
  // Below the range of outgoing connections, one of which could otherwise take a port while its server restarts.
  const first = 12_000 + Math.floor(Math.random() * 18_000);
  for (const name of portNames) ports[name] = await getPort({ host: loopback, port: portNumbers(first, first + 500) });
  const secrets = Object.fromEntries(secretNames.map((name) => [name, randomBytes(24).toString('hex')]));
  return { version: 1, ports, secrets } as StackState;
}

function firstAccess({ secrets }: StackState): string {
  const admin = { name: 'admin', sha256: sha256(secrets.admin), role: 'admin' };
  const project = { github: { secret: secrets.webhook }, standard: { secret: `whsec_${secrets.webhook}` } };
  return stringify({ version: 1, tokens: [admin], projects: { default: project } });
}

/** Makes whatever is missing in the data folder, and changes nothing that is there. */
export async function loadState(data: string): Promise<StackState> {
  for (const name of ['logs', 'secrets/default']) mkdirSync(join(data, name), { recursive: true, mode: 0o700 });
  const provide = (name: string, content: string): void => {
    if (!existsSync(join(data, name))) writeFileSync(join(data, name), content, { mode: 0o600 });
  };
  provide('.gitignore', '*\n');
  if (!/^\*\s*$/m.test(readFileSync(join(data, '.gitignore'), 'utf8')))
    throw new BadInput(
      `${data} would hold credentials that its .gitignore does not hide; give --data a folder of its own`,
    );
  provide('stack.json', JSON.stringify(await newState(), null, 2));
  const state: StackState = JSON.parse(readFileSync(join(data, 'stack.json'), 'utf8'));
  if (state.version !== 1) throw new Error(`${data} was made by a newer qa-agent`);
  provide('access.yaml', firstAccess(state));
  provide('secrets.key', `${randomBytes(32).toString('hex')}\n`);
  return state;
}

/** What encrypts the secrets that are written through the API. */
export function readSecretsKey(data: string): string {
  return readFileSync(join(data, 'secrets.key'), 'utf8').trim();
}
