// Pauses, maintenance windows, mutes, flaky tests, incidents and caps.
import * as z from 'zod';
import { isTimeZone } from '../wall-clock.ts';
import { empty, json, nameFormat, type RouteTable, time } from './route.ts';

const [text, number, state] = [z.string(), z.number().int(), z.enum(['open', 'resolved'])];
const givenTime = z.iso.datetime({ offset: true });
const givenReason = z.string().trim().max(500).default('');
const suite = nameFormat.or(z.literal('')).default('').describe('With none, every suite.');
const repeat = z.enum(['', 'daily', 'weekly']);
const timeZone = z.string().max(100).refine(isTimeZone, 'must be a time zone such as Europe/Berlin').default('UTC');
const test = z.string().min(1).max(1000).describe('Its name.');
const pause = z.strictObject({ suite, reason: givenReason });
const mute = z.strictObject({ test, until: givenTime, reason: givenReason });

const holdView = z
  .object({
    id: z.string(),
    kind: z.enum(['pause', 'maintenance']),
    suite: z.string(),
    from: z.iso.datetime(),
    until: z.iso.datetime().nullable(),
    repeat,
    timeZone: z.string().describe('By whose clocks it repeats.'),
    reason: z.string(),
    by: z.string(),
    active: z.boolean(),
  })
  .meta({ id: 'Hold' });
export type Hold = z.output<typeof holdView>;

const flaky = z.object({
  name: text,
  target: text,
  variant: text,
  owner: text,
  runs: number,
  failures: number.describe('Runs in which it did not pass.'),
  flips: number.describe('How often its result changed while the build was the same, or unknown.'),
  lastFailedRun: text,
});
export type FlakyTest = z.output<typeof flaky>;

const incidentView = z
  .object({
    id: text,
    kind: z.enum(['app', 'entry']).describe('The whole app, or a way in that many tests share.'),
    title: text,
    target: text,
    reason: text,
    state,
    owners: z.array(text),
    runId: text,
    blocked: z.number().int(),
    openedAt: time,
    lastSeenAt: time,
    resolvedAt: time.nullable(),
    resolvedBy: text.describe('Empty if it ended by itself.'),
  })
  .meta({ id: 'Incident' });
export type Incident = z.output<typeof incidentView>;

const limitsFormat = z
  .strictObject({
    dailyTokens: z.number().int().min(0),
    dailyUsd: z.number().min(0),
    bugsPerHour: z.number().int().min(0).max(1e6),
  })
  .describe('Zero means no cap.');
const limitsView = z.object({ limits: limitsFormat, today: z.object({ tokens: z.number(), usd: z.number() }) });
export type Limits = z.output<typeof limitsView>;
const theLimits = json("The caps, and today's spend.", limitsView);

export const controlRoutes = {
  'GET holds': {
    summary: 'List pauses and maintenance windows',
    needs: 'viewer',
    answer: json('Those that are on, or yet to come.', z.object({ holds: z.array(holdView) })),
  },
  'POST pause': { summary: 'Pause schedules', needs: 'admin', body: pause, answer: json('The pause.', holdView) },
  'POST resume': {
    summary: "End one suite's pause, or that of them all",
    needs: 'admin',
    body: pause,
    answer: empty('Ended.'),
  },
  'POST maintenance': {
    summary: 'Add a maintenance window',
    needs: 'admin',
    body: z.strictObject({
      from: givenTime,
      until: givenTime,
      suite,
      repeat: repeat.default(''),
      timeZone,
      reason: givenReason,
    }),
    answer: json('The window.', holdView),
  },
  'DELETE maintenance/{id}': { summary: 'Remove a maintenance window', needs: 'admin', answer: empty('Removed.') },
  'GET mutes': {
    summary: 'List muted tests',
    needs: 'viewer',
    answer: json('The mutes.', z.object({ mutes: z.array(mute.extend({ by: text })) })),
  },
  'PUT mutes': {
    summary: 'Leave a test out of suites and gates, until a date',
    needs: 'author',
    body: mute,
    answer: empty('Muted.'),
  },
  'DELETE mutes': { summary: 'End a mute', needs: 'author', query: z.object({ test }), answer: empty('Ended.') },
  'GET flaky': {
    summary: 'Find tests whose result changes while the build does not',
    needs: 'viewer',
    query: z.object({ days: z.coerce.number<number>().int().min(1).max(365).default(14) }),
    answer: json('The worst first.', z.object({ tests: z.array(flaky) })),
  },
  'GET incidents': {
    summary: 'List incidents, the open ones first',
    needs: 'viewer',
    query: z.object({ state: state.optional() }),
    answer: json('Up to 200.', z.object({ incidents: z.array(incidentView) })),
  },
  'POST incidents/{id}/resolve': {
    summary: 'Close an incident, so that the next run starts afresh',
    needs: 'admin',
    answer: json('The incident.', incidentView),
  },
  'GET limits': { summary: 'Get the caps', needs: 'viewer', answer: theLimits },
  'PUT limits': { summary: 'Change some of the caps', needs: 'admin', body: limitsFormat.partial(), answer: theLimits },
} satisfies RouteTable;
