// Sums, histories and lists of runs, from the digest.
import { Figures, findRunLines } from '@qa-agent/platform/database';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { encode } from '@qa-agent/api';
import { OverviewSchema, TestStandingsSchema, TestHistorySchema, RunLinesSchema } from '@qa-agent/proto';

export function addFigureRoutes(serve: Serve, { database }: Parts): void {
serve('GET overview', async ({ params: { project }, query }) => encode(OverviewSchema, await new Figures(database, project).overview(query.days)));
serve('GET test-standings', async ({ params: { project } }) => encode(TestStandingsSchema, await new Figures(database, project).standings()));
serve('GET test-history', async ({ params: { project }, query }) => encode(TestHistorySchema, await new Figures(database, project).history(query.name, query.before)));
serve('GET run-lines', async ({ params: { project }, query }) => encode(RunLinesSchema, await findRunLines(database, project, query)));
}
