// What a project has learned, and the figures and lists from which people review it.

import {
  ActivityLogSchema,
  AppMapsSchema,
  BugRecordSchema,
  BugReviewsSchema,
  HealsSchema,
  MemorySchema,
  OverviewSchema,
  RunLinesSchema,
  TestHistorySchema,
  TestStandingsSchema,
} from '@qa-agent/proto';
import * as z from 'zod';
import { empty, json, megabyte, message, nameFormat, type RouteTable, time } from './route.ts';

const stored = z.strictObject({
  memory: message(MemorySchema),
  revision: z.string().describe('What is stored must still be at this revision. Empty if there is none yet.'),
});
const id = z.string().max(200);
const note = z.string().trim().max(1000).default('');
/** For lists that are short, or whose order changes as they are read. */
const offset = z.coerce.number<string>().int().min(0).max(1e6).default(0).describe('The `next` of the page before.');
const schedule = z.object({
  tests: z.number().describe('Without those that are muted.'),
  nextRunAt: time.nullable().describe('Null if it has no schedule, is held, or Temporal cannot say.'),
});

export const reviewRoutes = {
  'GET memory': {
    summary: "Get a project's memory",
    needs: 'viewer',
    answer: json('Every memory.', z.object({ memories: z.array(stored) })),
  },
  'PUT memory': {
    summary: "Store one test's or skill's memory",
    needs: 'runner',
    body: stored,
    bodyBytes: 2 * megabyte,
    answer: empty('Stored. A memory with neither steps nor contracts is removed.'),
  },
  'GET maps': {
    summary: 'List the coverage maps of the 10 apps explored last',
    needs: 'viewer',
    answer: json('The maps.', message(AppMapsSchema)),
  },
  'GET bugs': {
    summary: 'List the 200 bugs seen last',
    needs: 'viewer',
    answer: json('The bugs.', z.object({ bugs: z.array(message(BugRecordSchema)) })),
  },
  'GET bug-reviews': {
    summary: 'List bugs with what people decided, last seen first',
    needs: 'viewer',
    query: z.object({
      decision: z.enum(['open', 'confirmed', 'dismissed']).optional(),
      id: id.optional(),
      before: offset,
    }),
    answer: json('The answer.', message(BugReviewsSchema)),
  },
  'PUT bug-reviews/{id}': {
    summary: 'Confirm or dismiss a bug',
    needs: 'author',
    params: { id },
    body: z.strictObject({
      decision: z.enum(['confirmed', 'dismissed']),
      note,
      set: nameFormat.optional().describe("A golden set, to keep the bug's latest run in."),
    }),
    answer: empty('Recorded.'),
    otherwise: json('Recorded, but the run could not be kept.', z.object({ notKept: z.string() })),
  },
  'GET heals': {
    summary: 'List healed steps, newest first',
    needs: 'viewer',
    query: z.object({
      decision: z.enum(['open', 'accepted', 'rejected']).default('open'),
      id: id.optional().describe('Only this heal, whatever was decided.'),
      before: offset,
    }),
    answer: json('The answer.', message(HealsSchema)),
  },
  'PUT heals/{id}': {
    summary: 'Accept or reject a heal',
    needs: 'author',
    params: { id },
    body: z.strictObject({ decision: z.enum(['accepted', 'rejected']), note }),
    answer: empty('Done.'),
  },
  'GET overview': {
    summary: "Get a project's figures by day",
    needs: 'viewer',
    query: z.object({ days: z.coerce.number<number>().int().min(1).max(366).default(30) }),
    answer: json('The answer.', message(OverviewSchema)),
  },
  'GET test-standings': {
    summary: 'Say how each test has fared in the last 30 days',
    needs: 'viewer',
    answer: json('The answer.', message(TestStandingsSchema)),
  },
  'GET test-history': {
    summary: "List a test's outcomes, newest first",
    needs: 'viewer',
    query: z.object({
      name: z.string(),
      before: z
        .string()
        .regex(/^\d{1,6}:./)
        .optional(),
    }),
    answer: json('The answer.', message(TestHistorySchema)),
  },
  'GET run-lines': {
    summary: 'Find runs, newest first',
    needs: 'viewer',
    query: z.object({
      status: z.enum(['passed', 'failed', 'inconclusive', 'unfinished']).optional(),
      search: z.string().min(1).max(200).optional().describe("A part of a run's suite, its build or a test's name."),
      before: id.optional(),
    }),
    answer: json('The answer.', message(RunLinesSchema)),
  },
  'GET schedules': {
    summary: 'Say when each suite runs next, and how many tests it would run',
    needs: 'viewer',
    answer: json('By the name of the suite.', z.object({ schedules: z.record(z.string(), schedule) })),
  },
  'GET activity': {
    summary: 'List who did what, newest first',
    needs: 'viewer',
    query: z.object({ before: z.coerce.number<string>().int().min(0).optional() }),
    answer: json('The answer.', message(ActivityLogSchema)),
  },
} satisfies RouteTable;
