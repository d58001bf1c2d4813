import { randomUUID } from 'node:crypto';
import { type Hold, type Incident, isTimeZone, type Limits } from '@qa-agent/api';
import { BadInput } from '@qa-agent/runner/bad-input';
import { connect, type ServerOptions } from '@qa-agent/runner/remote';
import { inMinutes, say, show, table } from '../print.ts';
import { timeOf } from '../times.ts';
import { awaitRun, type Waiting } from './wait.ts';

type Listing = ServerOptions & { json?: boolean };
type Holding = ServerOptions & { suite?: string; reason?: string };

function holdInWords({ id, kind, suite, from, until, repeat, timeZone = 'UTC', reason, by, active }: Hold): string {
  const what =
    kind === 'pause'
      ? `Paused since ${inMinutes(from)}`
      : `Maintenance ${id}, ${inMinutes(from)} to ${inMinutes(until)}`;
  const repeats = repeat && timeZone !== 'UTC' ? `${repeat} by the clocks of ${timeZone}` : repeat;
  const parts = [what, repeats, kind !== 'pause' && active && 'on now', suite || 'every suite', `by ${by}`];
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
    gateway('GET incidents', { query: { state: 'open' } }),
    gateway('GET holds'),
    gateway('GET mutes'),
    gateway('GET limits'),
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
  return say(holdInWords(await connect(options)('POST pause', { body: { suite, reason } })));
}

export async function resume(options: Holding): Promise<number> {
  const gateway = connect(options);
  await gateway('POST resume', { body: { suite: options.suite } });
  const { holds } = await gateway('GET holds');
  const paused = holds.flatMap(({ kind, suite }) => (kind === 'pause' && !options.suite ? suite : []));
  const but = paused.length > 0 ? `, but for those that were paused with --suite: ${paused.join(', ')}` : '';
  return say(`Resumed ${options.suite ?? 'every suite'}${but}.`);
}

export async function addWindow(
  options: Holding & { from?: string; until: string; repeat?: Hold['repeat']; timeZone?: string },
): Promise<number> {
  const { suite, reason, repeat, timeZone = 'UTC' } = options;
  if (!isTimeZone(timeZone)) throw new BadInput('--time-zone must be such as Europe/Berlin');
  const from =
    options.from === undefined ? new Date().toISOString() : timeOf(options.from, '--from', undefined, timeZone);
  const until = timeOf(options.until, '--until', Date.parse(from), timeZone);
  const body = { suite, reason, repeat, from, until, timeZone: options.timeZone };
  return say(holdInWords(await connect(options)('POST maintenance', { body })));
}

export async function removeWindow(options: ServerOptions & { id: string }): Promise<number> {
  await connect(options)('DELETE maintenance/{id}', { id: options.id });
  return say(`Removed the maintenance window ${options.id}.`);
}

export async function mute(options: ServerOptions & { test: string; until: string; reason?: string }): Promise<number> {
  const body = { test: options.test, reason: options.reason, until: timeOf(options.until, '--until') };
  await connect(options)('PUT mutes', { body });
  return say(`Muted ${body.test} until ${inMinutes(body.until)}.`);
}

export async function unmute(options: ServerOptions & { test: string }): Promise<number> {
  await connect(options)('DELETE mutes', { query: { test: options.test } });
  return say(`Unmuted ${options.test}.`);
}

export async function rerun(options: ServerOptions & Waiting & { run: string }): Promise<number> {
  const [gateway, headers] = [connect(options), { 'idempotency-key': randomUUID() }];
  return awaitRun(gateway, await gateway('POST runs/{run}/rerun', { run: options.run, headers }), options);
}

export async function flaky(options: Listing & { days: number }): Promise<number> {
  const reply = await connect(options)('GET flaky', { query: { days: options.days } });
  const rows = reply.tests.map(({ name, variant, target, owner, runs, failures, flips, lastFailedRun }) => [
    variant ? `${name} [${variant}]` : name,
    ...[target, owner, runs, failures, flips, lastFailedRun],
  ]);
  const heads = ['TEST', 'TARGET', 'OWNER', 'RUNS', 'NOT PASSED', 'FLIPS', 'LAST IN'];
  return show(options, reply, table(heads, rows, `No test was flaky in ${options.days} days.`));
}

export async function listIncidents(options: Listing): Promise<number> {
  const reply = await connect(options)('GET incidents');
  return show(options, reply, incidentTable(reply.incidents, 'There has been no incident.'));
}

export async function resolveIncident(options: ServerOptions & { id: string }): Promise<number> {
  const { title } = await connect(options)('POST incidents/{id}/resolve', { id: options.id });
  return say(`Resolved: ${title}`);
}

export async function limits(options: Listing & Partial<Limits['limits']>): Promise<number> {
  const { dailyTokens, dailyUsd, bugsPerHour } = options;
  const body = { dailyTokens, dailyUsd, bugsPerHour };
  const gateway = connect(options);
  const isChange = Object.values(body).some((value) => value !== undefined);
  const reply = await (isChange ? gateway('PUT limits', { body }) : gateway('GET limits'));
  return show(options, reply, limitsInWords(reply));
}
