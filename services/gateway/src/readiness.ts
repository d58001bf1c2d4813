import type { Hono } from 'hono';
import type { Parts } from './parts.ts';

/** Names the part, and leaves its address and its own words to the log. */
export const whatIsDown = ({ message }: Error): string =>
  /^[\w ]+ cannot be reached/.exec(message)?.[0] ?? 'a part of the cluster cannot be reached';

/** With `exclude=S3`, for a load balancer: without S3 a gateway still takes webhooks, whose runs wait. */
export function addReadiness(app: Pick<Hono, 'get'>, parts: Parts): void {
  app.get('/healthz', (context) => context.text('ok'));
  app.get('/readyz', async (context) => {
    const asked = [parts.database, ...(context.req.query('exclude') === 'S3' ? [] : [parts.artifacts])];
    const down = (await Promise.all(asked.map((part) => part.ping().then(() => '', whatIsDown)))).filter(Boolean);
    return down.length > 0 ? context.json({ error: down.join('; ') }, 503) : context.text('ok');
  });
}
