// Sums, histories and lists of runs, from the digest.

import { encode } from '@qa-agent/api';
import { Figures, findRunLines } from '@qa-agent/platform/database';
import { OverviewSchema, RunLinesSchema, TestHistorySchema, TestStandingsSchema } from '@qa-agent/proto';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';

export function addFigureRoutes(serve: Serve, { database }: Parts): void {
  serve('GET overview', async ({ params: { project }, query }) =>
    encode(OverviewSchema, await new Figures(database, project).overview(query.days)),
  );

  serve('GET test-standings', async ({ params: { project } }) =>
    encode(TestStandingsSchema, await new Figures(database, project).standings()),
  );

  serve('GET test-history', async ({ params: { project }, query }) =>
    encode(TestHistorySchema, await new Figures(database, project).history(query.name, query.before)),
  );

  serve('GET run-lines', async ({ params: { project }, query }) =>
    encode(RunLinesSchema, await findRunLines(database, project, query)),
  );
}
