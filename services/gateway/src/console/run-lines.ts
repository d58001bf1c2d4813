import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { findRunLines } from '@qa-agent/platform/database';
import { RunLinesSchema } from '@qa-agent/proto';
import type { Parts } from '../parts.ts';
import { addReadRoute } from './read-route.ts';

export function addRunLineRoutes(app: OpenAPIHono, parts: Parts): void {
  addReadRoute(app, parts, {
    path: 'run-lines',
    summary: 'Find runs, newest first',
    query: z.object({
      status: z.enum(['passed', 'failed', 'inconclusive', 'unfinished']).optional(),
      search: z.string().min(1).max(200).optional().describe("An ended run's suite, or the start of its build."),
      before: z.string().max(200).optional(),
    }),
    answer: RunLinesSchema,
    read: (project, filter) => findRunLines(parts.database, project, filter),
  });
}
