import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { ListDevicesResponseSchema } from '@qa-agent/proto';
import { answers, jsonBody, message, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { inFull } from './pool-answers.ts';

export function addDeviceRoutes(app: OpenAPIHono, { access, pool }: Parts): void {
  app.openapi(
    {
      method: 'get',
      path: '/v1/devices',
      summary: 'List the pool',
      ...needs(access, 'viewer'),
      responses: answers('The pool.', message(ListDevicesResponseSchema)),
    },
    async (context) => {
      const listed = await pool.listDevices({}, { signal: context.req.raw.signal });
      return context.json(inFull(ListDevicesResponseSchema, listed));
    },
  );

  const body = jsonBody(z.strictObject({ name: z.string().describe('A device or a host.'), drained: z.boolean() }));
  app.openapi(
    {
      method: 'post',
      path: '/v1/devices/drain',
      summary: 'Take devices out of the pool, or put them back',
      ...needs(access, 'admin'),
      request: { body },
      responses: answers('Done.', undefined, 204),
    },
    async (context) => {
      const { devices } = await pool.drain(context.req.valid('json'), { signal: context.req.raw.signal });
      const { name, drained } = context.req.valid('json');
      noteActivity(context, drained ? 'drained' : 'put back in the pool', name);
      return devices > 0 ? context.body(null, 204) : refuse(404, 'there is no such device or host');
    },
  );
}
