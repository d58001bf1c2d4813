import { randomUUID } from 'node:crypto';
import { GatewayClient, type ServerOptions } from '../gateway-client.ts';
import { inMinutes, say, show, table } from '../print.ts';
import { timeOf } from '../times.ts';
import { awaitRun, type RunView, type Waiting } from './wait.ts';

type Listing = ServerOptions & { json?: boolean };
type Holding = ServerOptions & { suite?: string; reason?: string };

interface Hold {
  id: string;
  kind: string;
  suite: string;
  from: string;
  until: string | null;
  repeat: string;
  reason: string;
  by: string;
  active: boolean;
}

interface Incident {
  id: string;
  state: string;
  title: string;
  reason: string;
  blocked: number;
  openedAt: string;
}

interface Limits {
  limits: { dailyTokens: number; dailyUsd: number; bugsPerHour: number };
  today: { tokens: number; usd: number };
}

const connect = (options: ServerOptions): GatewayClient => new GatewayClient(options, process.env);

function holdInWords({ id, kind, suite, from, until, repeat, reason, by, active }: Hold): string {
  const what =
    kind === 'pause'
      ? `Paused since ${inMinutes(from)}`
      : `Maintenance ${id}, ${inMinutes(from)} to ${inMinutes(until)}`;
  const parts = [what, repeat, kind !== 'pause' && active && 'on now', suite || 'every suite', `by ${by}`];
  return parts.filter(Boolean).join(', ') + (reason && `: ${reason}`);
}

const incidentTable = (incidents: Incident[], whenEmpty: string): string[] =>
  table(
    ['INCIDENT', 'STATE', 'SINCE', 'BLOCKED', ''],
    incidents.map(({ id, state, openedAt, blocked, title, reason }) => [
      id,
      state,
      inMinutes(openedAt),
      blocked,
      `${title}: ${reason}`,
    ]),
    whenEmpty,
  );

function limitsInWords({ limits, today }: Limits): string[] {
  const cap = (most: number): string => (most ? `of ${most}` : 'with no cap');
  return [
    `Spent today: ${today.tokens} tokens ${cap(limits.dailyTokens)}, and ${today.usd.toFixed(2)} USD ${cap(limits.dailyUsd)}.`,
    `New bugs filed in an hour: ${limits.bugsPerHour ? `${limits.bugsPerHour} at most` : 'no cap'}.`,
  ];
}

export async function status(options: Listing): Promise<number> {
  const gateway = connect(options);
  const [{ incidents }, { holds }, { mutes }, limits] = await Promise.all([
    gateway.json<{ incidents: Incident[] }>('/incidents?state=open'),
    gateway.json<{ holds: Hold[] }>('/holds'),
    gateway.json<{ mutes: { test: string; until: string; reason: string; by: string }[] }>('/mutes'),
    gateway.json<Limits>('/limits'),
  ]);
  return show(options, { incidents, holds, mutes, ...limits }, [
    ...incidentTable(incidents, 'No incident is open.'),
    ...holds.map(holdInWords),
    ...mutes.map(
      ({ test, until, by, reason }) => `Muted until ${inMinutes(until)}, ${test}, by ${by}${reason && `: ${reason}`}`,
    ),
    ...limitsInWords(limits),
  ]);
}

export async function pause(options: Holding): Promise<number> {
  const { suite, reason } = options;
  return say(holdInWords(await connect(options).json<Hold>('/pause', { method: 'POST', body: { suite, reason } })));
}

export async function resume(options: Holding): Promise<number> {
  await connect(options).send('/resume', { method: 'POST', body: { suite: options.suite } });
  return say(`Resumed ${options.suite ?? 'every suite'}.`);
}

export async function addWindow(options: Holding & { from?: string; until: string; repeat?: string }): Promise<number> {
  const { suite, reason, repeat } = options;
  const from = options.from === undefined ? new Date().toISOString() : timeOf(options.from, '--from');
  const body = { suite, reason, repeat, from, until: timeOf(options.until, '--until', Date.parse(from)) };
  return say(holdInWords(await connect(options).json<Hold>('/maintenance', { method: 'POST', body })));
}

export async function removeWindow(options: ServerOptions & { id: string }): Promise<number> {
  await connect(options).send(`/maintenance/${encodeURIComponent(options.id)}`, { method: 'DELETE' });
  return say(`Removed the maintenance window ${options.id}.`);
}

export async function mute(options: ServerOptions & { test: string; until: string; reason?: string }): Promise<number> {
  const body = { test: options.test, reason: options.reason, until: timeOf(options.until, '--until') };
  await connect(options).send('/mutes', { method: 'PUT', body });
  return say(`Muted ${body.test} until ${inMinutes(body.until)}.`);
}

export async function unmute(options: ServerOptions & { test: string }): Promise<number> {
  await connect(options).send(`/mutes?test=${encodeURIComponent(options.test)}`, { method: 'DELETE' });
  return say(`Unmuted ${options.test}.`);
}

export async function rerun(options: ServerOptions & Waiting & { run: string }): Promise<number> {
  const [gateway, headers] = [connect(options), { 'idempotency-key': randomUUID() }];
  const path = `/runs/${encodeURIComponent(options.run)}/rerun`;
  return awaitRun(gateway, await gateway.json<RunView>(path, { method: 'POST', headers }), options);
}

export async function flaky(options: Listing & { days: number }): Promise<number> {
  const reply = await connect(options).json<{ tests: Record<string, string | number>[] }>(
    `/flaky?days=${options.days}`,
  );
  const rows = reply.tests.map(({ name, variant, target, owner, runs, failures, flips, lastFailedRun }) => [
    variant ? `${name} [${variant}]` : name,
    ...[target, owner, runs, failures, flips, lastFailedRun],
  ]);
  const heads = ['TEST', 'TARGET', 'OWNER', 'RUNS', 'NOT PASSED', 'FLIPS', 'LAST IN'];
  return show(options, reply, table(heads, rows, `No test was flaky in ${options.days} days.`));
}

export async function listIncidents(options: Listing): Promise<number> {
  const reply = await connect(options).json<{ incidents: Incident[] }>('/incidents');
  return show(options, reply, incidentTable(reply.incidents, 'There has been no incident.'));
}

export async function resolveIncident(options: ServerOptions & { id: string }): Promise<number> {
  const { title } = await connect(options).json<Incident>(`/incidents/${encodeURIComponent(options.id)}/resolve`, {
    method: 'POST',
  });
  return say(`Resolved: ${title}`);
}

export async function limits(options: Listing & Partial<Limits['limits']>): Promise<number> {
  const { dailyTokens, dailyUsd, bugsPerHour } = options;
  const body = { dailyTokens, dailyUsd, bugsPerHour };
  const isChange = Object.values(body).some((value) => value !== undefined);
  const reply = await connect(options).json<Limits>('/limits', isChange ? { method: 'PUT', body } : {});
  return show(options, reply, limitsInWords(reply));
}
