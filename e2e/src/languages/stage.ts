// An app that stays running, behind a front that signs requests in, notes what is served, and carries a fault.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Server } from '../real-apps/real-app.ts';
import { type Recorder, startRecorder } from '../real-apps/recorder.ts';
import { witnessScript } from '../real-apps/witness.ts';
import { askApp } from '../trust/proxy.ts';
import type { Fault } from './faults.ts';
import type { Subject } from './subjects.ts';

/** What one go at a flow asked of the app. */
export interface Visit {
  isSignedIn: boolean;
  fault?: Fault;
  /** As "POST /path?query 302". */
  requests: string[];
  /** The language that each page said it was in. */
  languages: Set<string>;
}

export interface Stage {
  server: Server;
  recorder: Recorder;
  visit: Visit;
  stop(): Promise<void>;
}

async function sessionCookie(appUrl: string, { path, fields, token, cookie }: Subject['signIn']): Promise<string> {
  const cookiesOf = (reply: Response): string[] => reply.headers.getSetCookie().map((one) => one.split(';')[0] ?? '');
  const form = await fetch(appUrl + path);
  const [, value = ''] = new RegExp(`name="${token}" value="([^"]*)"`).exec(await form.text()) ?? [];
  const body = new URLSearchParams({ ...fields, [token]: value });
  const headers = { cookie: cookiesOf(form).join('; ') };
  const reply = await fetch(appUrl + path, { method: 'POST', body, headers, redirect: 'manual' });
  const session = cookiesOf(reply).findLast((one) => one.startsWith(`${cookie}=`));
  if (!session) throw new Error(`signing in at ${path} answered ${reply.status}, with no session`);
  return session;
}

export async function startStage(subject: Subject): Promise<Stage> {
  const server = await subject.start();
  const appUrl = `http://127.0.0.1:${server.port}`;
  const session = await sessionCookie(appUrl, subject.signIn);
  // Every test has an empty browser cache, and serving the same files again would take most of the time.
  const files = new Map<string, Awaited<ReturnType<typeof askApp>>>();

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { visit } = stage;
    const { method = 'GET', url = '/', headers } = incoming;
    // Gitea's stream of notifications never ends.
    if (headers.accept === 'text/event-stream') return void response.writeHead(204).end();
    const fault = headers['accept-language']?.startsWith(visit.fault?.language ?? '-') ? visit.fault : undefined;
    if (fault?.refuses?.test(`${method} ${url}`)) return void response.writeHead(500).end('Internal Server Error');
    const cookie = [visit.isSignedIn && session, headers.cookie].filter(Boolean).join('; ');
    const body = (await buffer(incoming)).toString();
    const reply = files.get(url) ?? (await askApp(appUrl, { method, url, headers: { ...headers, cookie }, body }));
    if (/^\/(static|assets)\//.test(url)) files.set(url, reply);
    else visit.requests.push(`${method} ${url} ${reply.status}`);
    response.writeHead(reply.status, reply.headers);
    if (!reply.headers?.['content-type']?.startsWith('text/html')) return void response.end(reply.content);
    const page = reply.content.toString();
    const [, language] = /<html lang="([^"]+)"/.exec(page) ?? [];
    if (language && reply.status === 200) visit.languages.add(language);
    response.end(fault?.rewrite?.(page) ?? page);
  }

  const front = createServer((incoming, response) => serve(incoming, response).catch(() => response.destroy()));
  await once(front.listen(0, '127.0.0.1'), 'listening');
  const recorder = await startRecorder((front.address() as AddressInfo).port, witnessScript);
  const stage: Stage = {
    server,
    recorder,
    visit: { isSignedIn: false, requests: [], languages: new Set() },
    async stop(): Promise<void> {
      recorder.close();
      front.close().closeAllConnections();
      await server.stop();
    },
  };
  return stage;
}
