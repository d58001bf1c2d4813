// An app behind a sign-in that can be broken in several ways, with a stand-in for Slack beside it.
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';

const page = (body: string): string => `<!doctype html><meta charset="utf-8"><h1>Notes</h1>${body}<p></p>
<script>
const post = (path) => fetch(path + location.search, { method: 'POST' });
const say = (text) => { document.querySelector('p').textContent = text; };
</script>`;

const signIn = (button: string): string => `<input aria-label="User"><input type="password" aria-label="Password">
<button onclick="post('/session').then(({ ok }) => ok ? location.reload() : say('Try later'))">${button}</button>`;

const notes = `<h2>Welcome</h2><input aria-label="Note">
<button onclick="post('/save').then(({ ok }) => say(ok ? 'Saved' : 'Something went wrong'))">Save</button>
<button onclick="post('/share').then((reply) => reply.text()).then(say)">Share</button>`;

export class NotesApp {
  url = '';
  build = 'v1';
  /** `closed` shows a notice in place of the form, and `refusing` answers the form with 503. */
  signIn: 'up' | 'closed' | 'refusing' = 'up';
  signInButton = 'Sign in';
  isDown = false;
  /** `hung` answers nothing, and `lost` only 404. */
  fault: 'hung' | 'lost' | undefined;
  isSaveBroken = false;
  /** What sharing answers, for the test that `who` names. */
  share: (who: string) => string | Promise<string> = () => 'Shared';
  /** The `who` of each test that has opened the app, in order. */
  readonly visits: string[] = [];
  /** As `channel: text`. */
  readonly chat: string[] = [];
  #server: Server | undefined;

  async start(): Promise<this> {
    const app = new Hono();
    app.post('/slack/:channel', async ({ req, text }) => {
      this.chat.push(`${req.param('channel')}: ${(await req.json()).text}`);
      return text('ok');
    });
    app.use((context, next) => (this.isDown ? Promise.resolve(context.html('<h1>Bad gateway</h1>', 502)) : next()));
    app.use(async (context, next) => {
      if (this.fault === 'hung') await new Promise(() => undefined);
      return this.fault ? context.html('<h1>Not found</h1>', 404) : next();
    });
    app.get('/version', ({ json }) => json({ app: { build: this.build } }));
    app.get('/about', ({ html }) => html(page(`<span>Build ${this.build}.</span>`)));
    app.get('/', (context) => {
      if (getCookie(context, 'session')) return context.html(page(notes));
      const who = context.req.query('who');
      if (who) this.visits.push(who);
      return context.html(page(this.signIn === 'closed' ? '<h2>Back soon</h2>' : signIn(this.signInButton)));
    });
    app.post('/session', (context) => {
      if (this.signIn !== 'up') return context.text('', 503);
      setCookie(context, 'session', 'yes');
      return context.text('');
    });
    app.post('/save', ({ text }) => text('', this.isSaveBroken ? 500 : 200));
    app.post('/share', async ({ req, text }) => text(await this.share(req.query('who') ?? '')));
    this.#server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }) as Server;
    await once(this.#server, 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  stop(): void {
    this.#server?.close().closeAllConnections();
  }
}
