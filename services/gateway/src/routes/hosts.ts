// What an admin does with the computers that lend phones. What their owners do is in own-host.ts.
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { ListLendersResponseSchema } from '@qa-agent/proto';
import { nameFormat } from '../access.ts';
import { answers, jsonBody, message, needs, noteActivity } from '../http.ts';
import type { Parts } from '../parts.ts';
import { whichPhone } from './own-host.ts';
import { askPool, inFull } from './pool-answers.ts';

const line = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,200}$/u, 'must be one line of up to 200 characters');
const enrolment = z.strictObject({
  name: nameFormat,
  owner: line,
  projects: z
    .array(nameFormat)
    .max(100)
    .optional()
    .describe("Whose tests may use its phones. Default: every project's."),
  labels: z
    .record(line, line)
    .refine((labels) => Object.keys(labels).length <= 20, 'may have 20 entries')
    .optional(),
  apps: z
    .array(z.string().regex(/^\w[\w.-]{0,199}$/, 'must be a package name or bundle id'))
    .max(20)
    .optional()
    .describe('Only filled into the command. The owner decides.'),
});

export function addHostRoutes(app: OpenAPIHono, { access, pool, publicUrl }: Parts): void {
  app.openapi(
    {
      method: 'get',
      path: '/v1/hosts',
      summary: 'List the hosts that lend phones',
      ...needs(access, 'viewer'),
      responses: answers('The hosts.', message(ListLendersResponseSchema)),
    },
    async (context) =>
      context.json(inFull(ListLendersResponseSchema, await askPool(context, (call) => pool.listLenders({}, call)))),
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/hosts',
      summary: 'Enrol a host',
      ...needs(access, 'admin'),
      request: { body: jsonBody(enrolment) },
      responses: answers('Shown only once.', z.object({ token: z.string(), command: z.string() }), 201),
    },
    async (context) => {
      const { apps = [], ...lender } = context.req.valid('json');
      const { token } = await askPool(context, (call) => pool.enrolLender({ lender }, call));
      const command = `QA_AGENT_HOST_TOKEN=${token} qa-agent lend --server ${publicUrl} --app ${apps.join(',') || 'APP_ID'}`;
      noteActivity(context, 'enrolled the host', lender.name);
      context.header('cache-control', 'no-store');
      return context.json({ token, command }, 201);
    },
  );

  const params = z.object({ name: nameFormat });
  app.openapi(
    {
      method: 'delete',
      path: '/v1/hosts/{name}',
      summary: "Revoke a host's token",
      ...needs(access, 'admin'),
      request: { params },
      responses: answers('Its phones leave the pool at once.', undefined, 204),
    },
    async (context) => {
      await askPool(context, (call) => pool.revokeLender(context.req.valid('param'), call));
      noteActivity(context, 'revoked the host', context.req.valid('param').name);
      return context.body(null, 204);
    },
  );

  app.openapi(
    {
      method: 'post',
      path: '/v1/hosts/{name}/take-back',
      summary: "Give a host's phones back to their owner",
      ...needs(access, 'admin'),
      request: { params, body: whichPhone },
      responses: answers('Only the owner can lend them again.', undefined, 204),
    },
    async (context) => {
      const { name } = context.req.valid('param');
      await askPool(context, (call) => pool.takeBack({ name, udid: context.req.valid('json')?.udid }, call));
      noteActivity(context, 'gave back the phones of', name);
      return context.body(null, 204);
    },
  );
}
