import { ListDevicesResponseSchema } from '@qa-agent/proto';
import { noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { inFull } from './pool-answers.ts';

export function addDeviceRoutes(serve: Serve, { pool }: Parts): void {
  serve('GET /v1/devices', async (_, context) => {
    const listed = await pool.listDevices({}, { signal: context.req.raw.signal });
    return inFull(ListDevicesResponseSchema, listed);
  });

  serve('POST /v1/devices/drain', async ({ body }, context) => {
    const { devices, changed } = await pool.drain(body, { signal: context.req.raw.signal });
    const { name, drained } = body;
    if (changed > 0) noteActivity(context, drained ? 'drained' : 'put back in the pool', name);
    if (devices === 0) refuse(404, 'there is no such device or host');
  });
}
