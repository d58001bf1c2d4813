// All that lies outside the cluster, on one port: an app, GitHub, a model, a callback and a telemetry collector.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { getCookie } from 'hono/cookie';
import type { Cluster } from './cluster.ts';

const page = (note: string): string => `<!doctype html><meta charset="utf-8"><h1>Shop</h1>
<input type="password" aria-label="Key">
<button onclick="tap('enter').then(() => say('Welcome'))">Enter</button>
<button onclick="tap('save').then(() => say('Saved'))">Save</button>
<button onclick="tap('share').then(() => say('Shared'))">Share</button>
<button onclick="tap('pay').then((reply) => say(reply.ok ? 'Paid' : 'Something went wrong'))">Pay</button>
<button onclick="say('Noted'); setTimeout(() => tap('${note}'), 900)">Note</button>
<p></p>
<script>
const tap = (what) => fetch('/tap/' + what + location.search, { method: 'POST' });
const say = (text) => { document.querySelector('p').textContent = text; };
</script>`;

export class OutsideWorld {
  url = '';
  /** Set once the cluster is up, for the app to publish to. */
  cluster: Cluster | undefined;
  /** Where model calls are passed on to. */
  modelUrl = '';
  /** Called before the app answers a tap. */
  onTap: (what: string) => Promise<unknown> | undefined = () => undefined;
  /** The tap that the Note button sends, some time after it has said that it is done. */
  note = 'note';
  /** The app's answers to taps, where they are not the usual ones. */
  statusOf: Record<string, 409> = {};
  /** The app's own count, as `who what`. */
  readonly taps: string[] = [];
  /** The ids of the events that NATS or the collector acknowledged. */
  readonly acknowledged: string[] = [];
  readonly issues: { title: string; body: string; number: number; html_url: string; state: string }[] = [];
  readonly comments: { body: string }[] = [];
  readonly statuses: { sha: string; state: string; context: string }[] = [];
  readonly callbacks: { headers: Record<string, string>; body: string }[] = [];
  /** As OTLP JSON. */
  readonly traces: string[] = [];
  readonly metrics: string[] = [];
  #server: Server | undefined;

  async start(): Promise<void> {
    const app = new Hono().route('/', this.#app()).route('/github/repos/acme/shop', this.#github());
    app.post('/callback', async ({ req, json }) =>
      json(this.callbacks.push({ headers: req.header(), body: await req.text() })),
    );
    app.post('/otlp/v1/:signal', async ({ req, json }) => {
      this[req.param('signal') === 'traces' ? 'traces' : 'metrics'].push(await req.text());
      return json({});
    });
    app.post('/model/chat/completions', async ({ req, json }) => {
      const reply = await fetch(`${this.modelUrl}/chat/completions`, { method: 'POST', body: await req.text() });
      return json(await reply.json());
    });
    app.onError((error, { json }) => json({ error: { message: error.message } }, 400));
    this.#server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }) as Server;
    await once(this.#server, 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  stop(): void {
    this.#server?.close().closeAllConnections();
  }

  /** As real analytics do, it sends in the background, and loses an event that is refused. */
  #send(event: string, send: (call: object) => Promise<unknown>): void {
    const messageId = randomUUID();
    send({ event, messageId, properties: { from: 'shop' } }).then(
      () => this.acknowledged.push(messageId),
      () => undefined,
    );
  }

  #app(): Hono {
    const app = new Hono();
    app.get('/', ({ html }) => html(page(this.note)));
    app.post('/tap/:what', async (context) => {
      const [what, qaRun] = [context.req.param('what'), getCookie(context, 'qa_run')];
      this.taps.push(`${context.req.query('who')} ${what}`);
      await this.onTap(what);
      const { nats, state } = this.cluster as Cluster;
      if (what === 'save') {
        this.#send('saved', async (call) => {
          // Twice, as a sender does that missed the first reply.
          for (const _ of [1, 2])
            await nats.jetstream().publish('qa.v1.analytics.default', JSON.stringify({ ...call, context: { qaRun } }));
        });
      }
      if (what === 'share') {
        this.#send('shared', async (call) => {
          const url = `http://127.0.0.1:${state.ports.collector}/default/v1/track?key=${state.secrets.collector}`;
          const reply = await fetch(url, {
            method: 'POST',
            headers: { 'qa-run': qaRun ?? '' },
            body: JSON.stringify(call),
          });
          if (!reply.ok) throw new Error(await reply.text());
        });
      }
      return context.text('', this.statusOf[what] ?? (what === 'pay' ? 500 : 200));
    });
    return app;
  }

  #github(): Hono {
    const { issues, comments, statuses } = this;
    return new Hono()
      .get('/issues', ({ json }) => json(issues))
      .post('/issues', async ({ req, json }) => {
        const posted = await req.json();
        const number = issues.length + 1;
        issues.push({ ...posted, number, state: 'open', html_url: `${this.url}/issues/${number}` });
        return json(issues.at(-1));
      })
      .get('/issues/:number', ({ req, json }) => json(issues[Number(req.param('number')) - 1]))
      .get('/issues/:number/comments', ({ json }) => json(comments))
      .post('/issues/:number/comments', async ({ req, json }) => json({ id: comments.push(await req.json()) }))
      .post('/statuses/:sha', async ({ req, json }) =>
        json({ id: statuses.push({ ...(await req.json()), sha: req.param('sha') }) }),
      );
  }
}
