// What the console's routes share.
import { create, type DescMessage, type MessageInitShape, toJson } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { answers, type Caller, callerOf, inProject, message, needs } from '../http.ts';
import type { Parts } from '../parts.ts';

/** For lists that are short, or whose order changes as they are read. */
export const offset = z.coerce.number().int().min(0).max(1e6).default(0).describe('The `next` of the page before.');

interface ReadRoute<Query extends z.ZodObject, Desc extends DescMessage> {
  /** Under the project. */
  path: string;
  summary: string;
  query: Query;
  answer: Desc;
  read(project: string, query: z.output<Query>, caller: Caller): Promise<MessageInitShape<Desc>>;
}

export function addReadRoute<Query extends z.ZodObject, Desc extends DescMessage>(
  app: OpenAPIHono,
  { access }: Parts,
  { path, summary, query, answer, read }: ReadRoute<Query, Desc>,
): void {
  app.openapi(
    {
      method: 'get',
      path: `/v1/projects/{project}/${path}`,
      summary,
      ...needs(access, 'viewer'),
      request: { params: inProject, query: query as z.ZodObject },
      responses: answers('The answer.', message(answer)),
    },
    async (context) => {
      const fields = await read(
        context.req.valid('param').project,
        query.parse(context.req.query()),
        callerOf(context),
      );
      return context.json(toJson(answer, create(answer, fields)) as object);
    },
  );
}
