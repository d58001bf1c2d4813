import { decode } from '@qa-agent/api';
import { type Lender, ListDevicesResponseSchema, ListLendersResponseSchema } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { connect } from '@qa-agent/runner/remote';
import { say, table } from '../cluster/print.ts';
import { type ListOptions, showList } from './listing.ts';

interface OnServer {
  server: string;
}

interface Enrolment extends OnServer {
  name: string;
  owner: string;
  app?: string[];
  project?: string[];
  label?: string[];
}

export async function enrolHost(options: Enrolment): Promise<number> {
  const { name, owner, app: apps, project: projects, label = [] } = options;
  const pairs = label.map((text) => /^([^=]+)=(.+)$/.exec(text)?.slice(1));
  if (!pairs.every((pair) => pair !== undefined)) throw new BadInput('--label must be NAME=VALUE');
  const body = { name, owner, apps, projects, labels: Object.fromEntries(pairs) };
  const { command } = await connect({ server: options.server })('POST /v1/hosts', { body });
  console.error(`Enrolled ${name}. Its owner runs this, with Appium started. The token is not shown again.\n`);
  return say(command);
}

export function hostTable(hosts: Lender[]): string[] {
  const rows = hosts.map(({ name, owner, connected, hours, timeZone, takenBack, projects }) => [
    name,
    owner,
    connected ? 'yes' : 'no',
    hours ? `${hours} (${timeZone})` : 'always',
    takenBack.includes('*') ? 'all' : takenBack.join(', ') || 'none',
    projects.join(', ') || 'all',
  ]);
  return table(['HOST', 'OWNER', 'CONNECTED', 'HOURS', 'TAKEN BACK', 'PROJECTS'], rows, 'No host is enrolled.');
}

export async function listHosts(options: OnServer & ListOptions): Promise<number> {
  const listed = await connect(options)('GET /v1/hosts');
  return showList(options, listed, hostTable(decode(ListLendersResponseSchema, listed).hosts));
}

export async function takeBackFrom({
  name,
  udid,
  ...options
}: OnServer & { name: string; udid?: string }): Promise<number> {
  await connect(options)('POST /v1/hosts/{name}/take-back', { name, body: { udid } });
  return say(`${udid ?? `Every phone of ${name}`} is its owner's until they run \`qa-agent lend resume\``);
}

export async function revokeHost(options: OnServer & { name: string }): Promise<number> {
  await connect(options)('DELETE /v1/hosts/{name}', { name: options.name });
  return say(`Revoked ${options.name}`);
}

export async function listPool(options: OnServer & ListOptions): Promise<number> {
  const listed = await connect(options)('GET /v1/devices');
  const { devices, waiting } = decode(ListDevicesResponseSchema, listed);
  const rows = devices.map(({ id, labels, state, holder, problem }) => [
    id,
    labels.platform ?? '',
    state,
    holder || problem,
  ]);
  return showList(options, listed, [
    ...table(['DEVICE', 'PLATFORM', 'STATE', 'TEST OR PROBLEM'], rows, 'The pool has no devices.'),
    '',
    `Tests waiting: ${waiting}`,
  ]);
}

export async function drain({ name, undo, ...options }: OnServer & { name: string; undo?: boolean }): Promise<number> {
  await connect(options)('POST /v1/devices/drain', { body: { name, drained: !undo } });
  return say(undo ? `${name} takes tests again` : `${name} takes no more tests`);
}
