// Segment's HTTP API in front of NATS, for apps that cannot publish to it.
import { type Messaging, subjects } from '@qa-agent/platform/nats';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getCookie } from 'hono/cookie';
import { cors } from 'hono/cors';
import { auth } from 'hono/utils/basic-auth';
import { timingSafeEqual } from 'hono/utils/buffer';
import { headers } from 'nats';
import { runTagHeader } from './ingestion.ts';
import { readMessage } from './read-message.ts';

export interface CollectorOptions {
  /** By project. */
  writeKeys: Map<string, string[]>;
  messaging: Pick<Messaging, 'publish'>;
  onRefused(): void;
}

const types = ['track', 'page', 'screen', 'identify', 'group', 'batch'];

export function createCollector({ writeKeys, messaging, onRefused }: CollectorOptions): Hono {
  const app = new Hono();
  // Credentials are allowed so that the tag's cookie arrives. No reply holds any data.
  app.use(cors({ origin: (origin) => origin, credentials: true }));
  app.post('/:project{[a-z\\d][a-z\\d-]*}/v1/:type', bodyLimit({ maxSize: 500_000 }), async (context) => {
    const { req } = context;
    const type = types.find((name) => [name, name[0]].includes(req.param('type')));
    if (!type) return context.notFound();
    const { writeKey: keyInBody, ...call } = (await req.json().catch(() => undefined)) ?? {};
    const given = auth(req.raw)?.username ?? req.query('key') ?? keyInBody;
    const keys = writeKeys.get(req.param('project')) ?? [];
    if (!(await Promise.all(keys.map((key) => timingSafeEqual(String(given), key)))).includes(true))
      return context.json({ error: "the write key is missing, or is not this project's" }, 401);

    let payload: string;
    try {
      payload = JSON.stringify({ type, ...call });
      readMessage(payload);
    } catch (error) {
      return context.json({ error: `the body must be a Segment call in JSON: ${(error as Error).message}` }, 400);
    }
    const tagged = headers();
    const runTag = req.header('qa-run') ?? getCookie(context, 'qa_run') ?? '';
    if (/^[\w-]{1,200}$/.test(runTag)) tagged.set(runTagHeader, runTag);
    try {
      await messaging.publish(subjects.analytics(req.param('project')), payload, { headers: tagged });
    } catch {
      onRefused();
      return context.json({ error: 'the event was not stored; send it again' }, 503);
    }
    return context.json({ success: true });
  });
  return app;
}
