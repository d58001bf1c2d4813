// People confirm or dismiss bugs, which measures how far the agent's reports can be trusted.

import { decisionOnBug, encode } from '@qa-agent/api';
import { BugReviews, createDatabaseBugs } from '@qa-agent/platform/database';
import { BugReviewsSchema } from '@qa-agent/proto';
import { callerOf, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { keepLatestRun, relabelCases } from './bug-cases.ts';
import { rulingBy } from './ruling.ts';

export function addBugReviewRoutes(serve: Serve, parts: Parts): void {
  const { database } = parts;

  serve('GET bug-reviews', async ({ params: { project }, query: filter }) => {
    const reviews = new BugReviews(database, project);
    const { rows, next } = await reviews.list(filter);
    return encode(BugReviewsSchema, { bugs: rows, next, precision: await reviews.precision() });
  });

  serve('PUT bug-reviews/{id}', async ({ params: { project, id }, body: { set, ...fields } }, context) => {
    const { bug, sightings = [], confirmed = false } = (await createDatabaseBugs(database, project).get(id)) ?? {};
    if (!bug) refuse(404, 'there is no such bug');
    await new BugReviews(database, project).decide(id, fields.decision, confirmed, rulingBy(context, fields));
    noteActivity(context, `${decisionOnBug(bug, fields.decision)} the bug`, bug.title);
    const decided = { project, bug, sightings, isReal: fields.decision === 'confirmed', by: callerOf(context).name };
    const notKept = set && (await keepLatestRun(parts, decided, set));
    await relabelCases(parts, decided);
    return notKept ? { notKept } : undefined;
  });
}
