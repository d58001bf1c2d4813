// Incidents, and the caps that keep an outage cheap.
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { Caps, type Incident, Incidents } from '@qa-agent/platform/database';
import { answers, callerOf, inProject, jsonBody, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';

const [incidentsPath, limitsPath] = ['/v1/projects/{project}/incidents', '/v1/projects/{project}/limits'];
const [text, time, state] = [z.string(), z.iso.datetime(), z.enum(['open', 'resolved'])];

const incidentView = z
  .object({
    id: text,
    kind: z.enum(['app', 'entry']).describe('The whole app, or a way in that many tests share.'),
    title: text,
    target: text,
    reason: text,
    state,
    owners: z.array(text),
    runId: text,
    blocked: z.number().int(),
    openedAt: time,
    lastSeenAt: time,
    resolvedAt: time.nullable(),
    resolvedBy: text.describe('Empty if it ended by itself.'),
  })
  .openapi('Incident');

const limitsFormat = z
  .strictObject({
    dailyTokens: z.number().int().min(0),
    dailyUsd: z.number().min(0),
    bugsPerHour: z.number().int().min(0).max(1e6),
  })
  .describe('Zero means no cap.');
const limitsView = z.object({ limits: limitsFormat, today: z.object({ tokens: z.number(), usd: z.number() }) });

function viewOf({ place: _, openedAt, lastSeenAt, resolvedAt, ...incident }: Incident): z.infer<typeof incidentView> {
  const times = { openedAt: openedAt.toISOString(), lastSeenAt: lastSeenAt.toISOString() };
  return {
    ...incident,
    ...times,
    state: resolvedAt ? 'resolved' : 'open',
    resolvedAt: resolvedAt?.toISOString() ?? null,
  };
}

const limitsOf = async (caps: Caps): Promise<z.infer<typeof limitsView>> => ({
  limits: await caps.limits(),
  today: await caps.spentToday(),
});

export function addOutageRoutes(app: OpenAPIHono, { access, database }: Parts): void {
  app.openapi(
    {
      method: 'get',
      path: incidentsPath,
      summary: 'List incidents, the open ones first',
      ...needs(access, 'viewer'),
      request: { params: inProject, query: z.object({ state: state.optional() }) },
      responses: answers('Up to 200.', z.object({ incidents: z.array(incidentView) })),
    },
    async (context) => {
      const found = await new Incidents(database, context.req.valid('param').project).list(
        context.req.valid('query').state,
      );
      return context.json({ incidents: found.map(viewOf) });
    },
  );

  app.openapi(
    {
      method: 'post',
      path: `${incidentsPath}/{id}/resolve`,
      summary: 'Close an incident, so that the next run starts afresh',
      ...needs(access, 'admin'),
      request: { params: inProject.extend({ id: z.string().max(100) }) },
      responses: answers('The incident.', incidentView),
    },
    async (context) => {
      const { project, id } = context.req.valid('param');
      const incident =
        (await new Incidents(database, project).resolve(id, callerOf(context).name)) ??
        refuse(404, 'there is no such incident');
      noteActivity(context, 'resolved the incident', incident.title);
      return context.json(viewOf(incident));
    },
  );

  const responses = answers("The caps, and today's spend.", limitsView);
  app.openapi(
    {
      method: 'get',
      path: limitsPath,
      summary: 'Get the caps',
      ...needs(access, 'viewer'),
      request: { params: inProject },
      responses,
    },
    async (context) => context.json(await limitsOf(new Caps(database, context.req.valid('param').project))),
  );
  app.openapi(
    {
      method: 'put',
      path: limitsPath,
      summary: 'Change some of the caps',
      ...needs(access, 'admin'),
      request: { params: inProject, body: jsonBody(limitsFormat.partial()) },
      responses,
    },
    async (context) => {
      const caps = new Caps(database, context.req.valid('param').project);
      await caps.set(context.req.valid('json'));
      noteActivity(context, 'changed the caps', JSON.stringify(context.req.valid('json')));
      return context.json(await limitsOf(caps));
    },
  );
}
