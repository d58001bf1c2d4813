import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import type { StudioService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import { callStudio, Refusal } from '@qa-agent/recorder';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';

export interface ServedStudio {
  /** Its path is a random key, so that no other page or user of this machine can drive the recorder. */
  url: string;
  close(): void;
}

const page = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>QA Agent recorder</title><link rel="icon" href="data:,"><link rel="stylesheet" href="recorder.css">
<script type="module" src="recorder.js"></script><main id="recorder"></main></html>`;
// The window shows the console's own pages, which the build puts beside the command.
const assets = new URL('console/', import.meta.url);

export async function serveStudio(studio: Service<typeof StudioService>): Promise<ServedStudio> {
  const key = randomBytes(24).toString('hex');
  const app = new Hono().basePath(`/${key}`);
  const contentSecurityPolicy = { defaultSrc: ["'self'"], imgSrc: ['data:'], frameAncestors: ["'none'"] };
  app.use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }));
  app.get('/window', (context) => context.html(page));
  app.get('/:file{[\\w-]+\\.(?:js|css)}', async (context) => {
    const file = context.req.param('file');
    const content = await readFile(new URL(file, assets), 'utf8').catch(() => undefined);
    const type = file.endsWith('.css') ? 'text/css' : 'text/javascript';
    return content ? context.body(content, 200, { 'content-type': `${type}; charset=utf-8` }) : context.notFound();
  });
  app.post('/:method', bodyLimit({ maxSize: 3 * 1024 * 1024 }), async (context) => {
    const { req } = context;
    try {
      return Response.json(await callStudio(studio, req.param('method'), await req.text(), { signal: req.raw.signal }));
    } catch (error) {
      return context.json({ error: (error as Error).message }, error instanceof Refusal ? error.status : 500);
    }
  });
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }) as Server;
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${key}/window`,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
