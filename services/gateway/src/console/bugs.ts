// People confirm or dismiss bugs, which measures how far the agent's reports can be trusted.
import { create, type JsonObject } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { createDatabaseBugs, type Queries } from '@qa-agent/platform/database';
import { type BugPrecision, BugPrecisionSchema, BugReviewSchema, BugReviewsSchema } from '@qa-agent/proto';
import { answers, jsonBody, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { addReadRoute, offset, pageOf, pageSize, stored } from './read-route.ts';
import { note, ofItem, rulingBy } from './ruling.ts';

export async function precisionOf({ query }: Queries, project: string): Promise<BugPrecision> {
  const [counts] = await query<{ confirmed: number; dismissed: number }>(
    `select count(*) filter (where decision = 'confirmed')::int as confirmed,
            count(*) filter (where decision = 'dismissed')::int as dismissed
     from bug_rulings where project = $1 and reported`,
    project,
  );
  return create(BugPrecisionSchema, counts);
}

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
    async read(project, { decision, id, before }) {
      const found = await database.query<JsonObject>(
        `select record, ruling from bugs left join bug_rulings using (project, key)
         where project = $1 and ($2::text is null or coalesce(decision, 'open') = $2) and ($3::text is null or key = $3)
         order by updated_at desc, key offset $4 limit ${pageSize + 1}`,
        ...[project, decision, id, before],
      );
      const { rows, next } = pageOf(found, () => before + pageSize);
      const bugs = rows.map((row) => stored(BugReviewSchema, row));
      return { bugs, next, precision: await precisionOf(database, project) };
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
      await database.query(
        `insert into bug_rulings values ($1, $2, $3, $4, $5)
         on conflict (project, key) do update set decision = $3, reported = $4, ruling = $5`,
        ...[project, id, fields.decision, record.confirmed, rulingBy(context, fields)],
      );
      noteActivity(context, `${fields.decision} the bug`, record.bug?.title ?? id);
      return context.body(null, 204);
    },
  );
}
