// People confirm or dismiss bugs, which measures how far the agent's reports can be trusted.
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { BugReviews, createDatabaseBugs } from '@qa-agent/platform/database';
import { BugReviewsSchema } from '@qa-agent/proto';
import { answers, jsonBody, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { addReadRoute, offset } from './read-route.ts';
import { note, ofItem, rulingBy } from './ruling.ts';

export function addBugReviewRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database } = parts;

  addReadRoute(app, parts, {
    path: 'bug-reviews',
    summary: 'List bugs with what people decided, last seen first',
    query: z.object({
      decision: z.enum(['open', 'confirmed', 'dismissed']).optional(),
      id: z.string().max(200).optional(),
      before: offset,
    }),
    answer: BugReviewsSchema,
    async read(project, filter) {
      const reviews = new BugReviews(database, project);
      const { rows, next } = await reviews.list(filter);
      return { bugs: rows, next, precision: await reviews.precision() };
    },
  });

  app.openapi(
    {
      method: 'put',
      path: '/v1/projects/{project}/bug-reviews/{id}',
      summary: 'Confirm or dismiss a bug',
      ...needs(access, 'author'),
      request: {
        params: ofItem,
        body: jsonBody(z.strictObject({ decision: z.enum(['confirmed', 'dismissed']), note })),
      },
      responses: answers('Recorded.', undefined, 204),
    },
    async (context) => {
      const [{ project, id }, fields] = [context.req.valid('param'), context.req.valid('json')];
      const record = (await createDatabaseBugs(database, project).get(id)) ?? refuse(404, 'there is no such bug');
      await new BugReviews(database, project).decide(id, fields.decision, record.confirmed, rulingBy(context, fields));
      noteActivity(context, `${fields.decision} the bug`, record.bug?.title ?? id);
      return context.body(null, 204);
    },
  );
}
