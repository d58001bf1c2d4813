import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { bundleAssets } from './assets.ts';
import { Sessions } from './board/sessions.ts';
import { type DesignName, designs } from './designs/designs.ts';
import { behaviourWith, type Fault } from './faults.ts';
import { respond } from './routes/respond.tsx';
import type { Site } from './routes/route.ts';

export type { DesignName, Fault };

export interface JobBoardOptions {
  /** A free port by default. */
  port?: number;
  design?: DesignName;
  faults?: Fault[];
}

export interface JobBoard {
  url: string;
  /** Each state-changing request so far, as `POST /path`. Analytics are left out. */
  writes: string[];
  close(): Promise<void>;
}

export async function startJobBoard(options: JobBoardOptions = {}): Promise<JobBoard> {
  const { port = 0, design = 'classic', faults = [] } = options;
  const site: Site = {
    design: designs[design],
    behaviour: behaviourWith(faults),
    sessions: new Sessions(),
    assets: await bundleAssets(design),
  };
  const writes: string[] = [];
  const server = createServer(async (request, response) => {
    const path = request.url?.split('?')[0];
    if (request.method === 'POST' && path !== '/v1/track') writes.push(`POST ${path}`);
    const { status, headers, body } = await respond(site, request);
    // Uncached, so that going back shows the session's present state.
    response.writeHead(status, { 'cache-control': 'no-store', ...headers }).end(body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    writes,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
