// A Django for each of Playwright's workers, and what each spec did to its database.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { changesBetween, type Server, type Stored } from '../real-apps/real-app.ts';

export interface DjangoPool {
  /** Where the specs say that they begin and end. */
  url: string;
  /** By the spec's title. */
  changes: Map<string, Record<string, string | null>>;
  stop(): Promise<void>;
}

export async function startPool(size: number, start: () => Promise<Server>): Promise<DjangoPool> {
  const servers = await Promise.all(Array.from({ length: size }, start));
  const fresh: Stored = (await servers[0]?.stored({})) ?? {};
  const changes: DjangoPool['changes'] = new Map();
  const desk = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1');
    const server = servers[Number(searchParams.get('parallelIndex'))];
    if (server && pathname === '/begin') await server.reset();
    else if (server) changes.set(searchParams.get('title') ?? '', changesBetween(fresh, await server.stored({})));
    response.end(`http://127.0.0.1:${server?.port}`);
  });
  await once(desk.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(desk.address() as AddressInfo).port}`,
    changes,
    async stop(): Promise<void> {
      desk.close().closeAllConnections();
      await Promise.all(servers.map((server) => server.stop()));
    },
  };
}
