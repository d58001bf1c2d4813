// Golden sets, and what shadow models answered beside production.

import type { Experiment } from '@qa-agent/analysis/experiments';
import { GoldenCaseSchema, ShadowTrialSchema } from '@qa-agent/proto';
import * as z from 'zod';
import { empty, json, limit, message, type RouteTable, raw, time, uploadBytes } from './route.ts';

const screenKey = z.string().regex(/^[a-f\d]{32}\.(jpg|json)$/);
const word = z.string().trim().min(1).max(100);
const tags = z.array(word).max(50);
const run = z.string().max(200);
const by = word.optional().describe('Recorded beside the name of the caller.');
const count = z.number();

const setView = z.object({
  name: z.string(),
  cases: count,
  tasks: count,
  actions: count,
  negatives: count,
  stale: count,
  reviewed: count,
  tags: z.array(z.string()),
  updatedAt: time,
});
export type GoldenSetView = z.output<typeof setView>;

/** The document names only the chief fields. */
const experiment: z.ZodType = z.looseObject({ name: z.string(), trials: count, agreement: count.nullable() });

const casesFormat = z.object({ cases: z.array(message(GoldenCaseSchema)) });
const newCases = json('The cases that are new.', casesFormat);
const theCase = json('The case.', message(GoldenCaseSchema));

export const goldenRoutes = {
  'GET golden': {
    summary: 'List golden sets',
    needs: 'viewer',
    answer: json('The sets.', z.object({ sets: z.array(setView) })),
  },
  'GET golden/{set}': {
    summary: "Get a golden set's cases",
    needs: 'viewer',
    query: z.object({
      tag: z.string().optional(),
      test: z.string().optional().describe("A part of the test's name."),
      only: z.enum(['stale', 'negative', 'unreviewed']).optional(),
    }),
    answer: json('The cases.', casesFormat),
  },
  'GET golden/{set}/cases/{case}': { summary: 'Get a golden case', needs: 'viewer', answer: theCase },
  'GET golden/{set}/artifacts/{key}': {
    summary: "Get a golden set's screenshot or view tree",
    needs: 'viewer',
    params: { key: screenKey },
    answer: raw('The file.'),
  },
  'POST golden/{set}/runs': {
    summary: 'Freeze a run into a golden set',
    needs: 'runner',
    body: z.strictObject({
      run,
      test: z.int().min(0).optional().describe('Only the test at this position.'),
      tags: tags.optional(),
      app: word.optional(),
      falseAlarm: z.boolean().optional().describe('The app was healthy, and the agent was wrong not to pass.'),
      by,
    }),
    answer: json(
      'The cases that are new.',
      casesFormat.extend({ known: count.describe('How many were there already.') }),
    ),
  },
  'POST golden/{set}/cases': {
    summary: 'Add a case and its screens to a golden set',
    needs: 'runner',
    body: z.strictObject({ case: message(GoldenCaseSchema), contents: z.record(screenKey, z.base64()) }),
    bodyBytes: uploadBytes,
    answer: newCases,
  },
  'POST golden/{set}/cases/{case}/labels': {
    summary: 'Confirm, reject or correct a task or an action',
    needs: 'runner',
    body: z.strictObject({
      task: z.int().min(1),
      action: z.int().min(1).optional(),
      wrong: z.boolean().optional(),
      should: z.enum(['pass', 'fail']).optional(),
      element: z.int().min(0).optional(),
      value: z.string().max(10_000).optional(),
      note: z.string().max(1000).optional(),
      by,
    }),
    answer: theCase,
  },
  'PUT golden/{set}/cases/{case}/tags': {
    summary: "Replace a golden case's tags",
    needs: 'runner',
    body: z.strictObject({ tags }),
    answer: theCase,
  },
  'POST golden/{set}/stale': {
    summary: 'Flag the tasks that a later run passed by another path',
    needs: 'runner',
    body: z.strictObject({ run }),
    answer: json('How many were not flagged before.', z.object({ flagged: count })),
  },
  'DELETE golden/{set}/cases/{case}': { summary: 'Remove a golden case', needs: 'runner', answer: empty('Removed.') },
  'DELETE golden/{set}': { summary: 'Remove a golden set', needs: 'admin', answer: empty('Removed.') },
  'GET experiments': {
    summary: 'List shadow experiments',
    needs: 'viewer',
    answer: json(
      'How often each agreed with production.',
      z.object({ experiments: z.array(experiment as z.ZodType<Experiment>) }),
    ),
  },
  'GET experiments/{experiment}/trials': {
    summary: "List an experiment's trials, newest first",
    needs: 'viewer',
    query: z.object({ outcome: z.enum(['agreed', 'disagreed', 'unanswered']).optional(), limit }),
    answer: json('The trials.', z.object({ trials: z.array(message(ShadowTrialSchema)) })),
  },
  'GET experiments/{experiment}/report.html': {
    summary: "Get an experiment's report",
    needs: 'viewer',
    answer: raw('The page.'),
  },
} satisfies RouteTable;
