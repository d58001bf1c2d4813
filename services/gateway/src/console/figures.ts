// Sums and histories, from the digest.
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { Figures } from '@qa-agent/platform/database';
import { OverviewSchema, TestHistorySchema, TestStandingsSchema } from '@qa-agent/proto';
import type { Parts } from '../parts.ts';
import { addReadRoute } from './read-route.ts';

export function addFigureRoutes(app: OpenAPIHono, parts: Parts): void {
  const { database } = parts;
  addReadRoute(app, parts, {
    path: 'overview',
    summary: "Get a project's figures by day",
    query: z.object({ days: z.coerce.number().int().min(1).max(366).default(30) }),
    answer: OverviewSchema,
    read: (project, { days }) => new Figures(database, project).overview(days),
  });

  addReadRoute(app, parts, {
    path: 'test-standings',
    summary: 'Say how each test has fared in the last 30 days',
    query: z.object({}),
    answer: TestStandingsSchema,
    read: (project) => new Figures(database, project).standings(),
  });

  addReadRoute(app, parts, {
    path: 'test-history',
    summary: "List a test's outcomes, newest first",
    query: z.object({
      name: z.string(),
      before: z
        .string()
        .regex(/^\d{1,6}:./)
        .optional(),
    }),
    answer: TestHistorySchema,
    read: (project, { name, before }) => new Figures(database, project).history(name, before),
  });
}
