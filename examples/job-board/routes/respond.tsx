import type { IncomingMessage } from 'node:http';
import { HttpError } from '../http/http-error.ts';
import { readForm } from '../http/read-form.ts';
import { content, html, json, type Reply } from '../http/reply.ts';
import { readSessionId } from '../http/session-cookie.ts';
import { ErrorPage } from '../pages/error-page.tsx';
import { applyRoutes } from './apply.tsx';
import { browseRoutes } from './browse.tsx';
import { type Routes, routeKey, type Site } from './route.ts';
import { saveRoutes } from './save.tsx';
import { signInRoutes } from './sign-in.tsx';

const routes: Routes = {
  ...signInRoutes,
  ...browseRoutes,
  ...saveRoutes,
  ...applyRoutes,
  'GET /app.js': ({ assets }) => content('text/javascript', assets.script),
  'GET /app.css': ({ assets }) => content('text/css', assets.styles),
  // Events are read from the browser's traffic, so the collector only has to accept them.
  'POST /v1/track': () => json({ success: true }),
};

export async function respond(site: Site, request: IncomingMessage): Promise<Reply> {
  try {
    const url = new URL(`http://127.0.0.1${request.url}`);
    const method = request.method === 'HEAD' ? 'GET' : String(request.method);
    const handle = routes[routeKey(method, url.pathname)];
    if (!handle) throw new HttpError(404);
    const session = site.sessions.find(readSessionId(request.headers.cookie));
    return handle({ ...site, url, session, form: await readForm(request) });
  } catch (error) {
    // A browser that closes in mid-request is no fault of the app.
    if (!(error instanceof HttpError) && !request.errored) console.error(error);
    const status = error instanceof HttpError ? error.status : 500;
    return html(<ErrorPage design={site.design} status={status} />, status);
  }
}
