// Pauses and maintenance windows.
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { Controls, type Hold, isActive, repeatMs } from '@qa-agent/platform/database';
import { nameFormat } from '../access.ts';
import { answers, callerOf, inProject, jsonBody, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { findSuite } from './suites.ts';

const projectPath = '/v1/projects/{project}';
export const givenTime = z.iso.datetime({ offset: true });
export const givenReason = z.string().trim().max(500).default('');
const suite = nameFormat.or(z.literal('')).default('').describe('With none, every suite.');
const repeat = z.enum(['', 'daily', 'weekly']);

const holdView = z
  .object({
    id: z.string(),
    kind: z.enum(['pause', 'maintenance']),
    suite: z.string(),
    from: z.iso.datetime(),
    until: z.iso.datetime().nullable(),
    repeat,
    reason: z.string(),
    by: z.string(),
    active: z.boolean(),
  })
  .openapi('Hold');

function viewOf(hold: Hold): z.infer<typeof holdView> {
  const [from, until] = [hold.from.toISOString(), hold.until?.toISOString() ?? null];
  return { ...hold, from, until, active: isActive(hold, Date.now()) };
}

export function addHoldRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database } = parts;
  const posting = { method: 'post', ...needs(access, 'admin') } as const;
  async function hold(project: string, fields: Omit<Hold, 'id'>): Promise<z.infer<typeof holdView>> {
    if (fields.suite) await findSuite(parts, { project, suite: fields.suite });
    return viewOf(await new Controls(database, project).hold(fields));
  }

  app.openapi(
    {
      method: 'get',
      path: `${projectPath}/holds`,
      summary: 'List pauses and maintenance windows',
      ...needs(access, 'viewer'),
      request: { params: inProject },
      responses: answers('Those that are on, or yet to come.', z.object({ holds: z.array(holdView) })),
    },
    async (context) =>
      context.json({ holds: (await new Controls(database, context.req.valid('param').project).holds()).map(viewOf) }),
  );

  const request = { params: inProject, body: jsonBody(z.strictObject({ suite, reason: givenReason })) };
  app.openapi(
    {
      ...posting,
      path: `${projectPath}/pause`,
      summary: 'Pause schedules',
      request,
      responses: answers('The pause.', holdView),
    },
    async (context) => {
      const [fields, by] = [context.req.valid('json'), callerOf(context).name];
      noteActivity(context, 'paused', fields.suite || 'every suite');
      const pause = { ...fields, by, kind: 'pause', from: new Date(), until: null, repeat: '' } as const;
      return context.json(await hold(context.req.valid('param').project, pause));
    },
  );
  app.openapi(
    {
      ...posting,
      path: `${projectPath}/resume`,
      summary: 'End a pause',
      request,
      responses: answers('Ended.', undefined, 204),
    },
    async (context) => {
      const [{ suite }, controls] = [
        context.req.valid('json'),
        new Controls(database, context.req.valid('param').project),
      ];
      if (suite && (await controls.holds()).some((one) => one.kind === 'pause' && !one.suite))
        refuse(409, 'every suite is paused; resume them all');
      await controls.resume(suite);
      noteActivity(context, 'resumed', suite || 'every suite');
      return context.body(null, 204);
    },
  );

  const window = z.strictObject({
    from: givenTime,
    until: givenTime,
    suite,
    repeat: repeat.default(''),
    reason: givenReason,
  });
  app.openapi(
    {
      ...posting,
      path: `${projectPath}/maintenance`,
      summary: 'Add a maintenance window',
      request: { params: inProject, body: jsonBody(window) },
      responses: answers('The window.', holdView),
    },
    async (context) => {
      const fields = context.req.valid('json');
      const [from, until] = [new Date(fields.from), new Date(fields.until)];
      const lengthMs = until.getTime() - from.getTime();
      if (lengthMs <= 0 || lengthMs >= repeatMs[fields.repeat])
        refuse(400, 'a window must end after it starts, and before it repeats');
      if (!fields.repeat && until.getTime() <= Date.now()) refuse(400, 'the window is over already');
      noteActivity(context, 'added a maintenance window', `${fields.from} to ${fields.until}`);
      const by = callerOf(context).name;
      return context.json(
        await hold(context.req.valid('param').project, { ...fields, from, until, by, kind: 'maintenance' }),
      );
    },
  );
  app.openapi(
    {
      ...posting,
      method: 'delete',
      path: `${projectPath}/maintenance/{id}`,
      summary: 'Remove a maintenance window',
      request: { params: inProject.extend({ id: z.string().max(100) }) },
      responses: answers('Removed.', undefined, 204),
    },
    async (context) => {
      const { project, id } = context.req.valid('param');
      return (await new Controls(database, project).removeWindow(id))
        ? context.body(null, 204)
        : refuse(404, 'there is no such window');
    },
  );
}
