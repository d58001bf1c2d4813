import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';

export type Page = string | ((request: IncomingMessage, response: ServerResponse) => unknown);

export interface Site {
  url: string;
  /** Change an entry to change the app between runs. */
  pages: Record<string, Page>;
  /** What pages have passed to `hit(…)`, in order: the app's own record of what was done to it. */
  hits: string[];
}

const prelude = `<!doctype html><meta charset="utf-8"><script>
window.hit = (what) => fetch('/hit?' + encodeURIComponent(what), { method: 'POST', keepalive: true });
window.$ = (selector) => document.querySelector(selector);
</script>`;

/** Serves pages on loopback until the test ends. A string is a page's HTML; a function may return one. */
export async function serve(pages: Site['pages'] | string): Promise<Site> {
  const site: Site = { url: '', pages: typeof pages === 'string' ? { '/': pages } : pages, hits: [] };
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url ?? '/', site.url);
    if (pathname === '/hit') site.hits.push(decodeURIComponent(search.slice(1)));
    const page = pathname === '/hit' ? '' : site.pages[pathname];
    const html = typeof page === 'function' ? await page(request, response) : page;
    if (page === undefined) response.writeHead(404).end();
    else if (typeof html === 'string') response.setHeader('content-type', 'text/html').end(prelude + html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return site;
}
