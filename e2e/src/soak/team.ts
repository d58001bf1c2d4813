// One project of the soak: its own app, secret, tests, schedule and gate.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { getCookie } from 'hono/cookie';
import type { Cluster } from '../cluster/cluster.ts';
import { Project, stepsYaml } from '../harness/project.ts';

const page = (name: string): string => `<!doctype html><meta charset="utf-8"><h1>Shop of ${name}</h1>
<button onclick="tap('save', 'Saved')">Save</button><button onclick="tap('pay', 'Paid')">Pay</button><p></p>
<script>const tap = (what, done) => fetch('/tap/' + what + location.search, { method: 'POST' })
  .then(({ ok }) => { document.querySelector('p').textContent = ok ? done : 'Something went wrong'; });</script>`;

const testFile = (steps: string[]): string => `url: /?who=\${unique}\n${stepsYaml(steps)}`;
const saving = ['tap: Save', 'see: Saved'];
const patienceMs = 600_000;

export class Team {
  readonly name: string;
  readonly secret: string = `canary-${randomUUID()}`;
  url = '';
  isDown = false;
  /** The app's own count, as `who what`. */
  readonly taps: string[] = [];
  /** The values of the header that holds the project's secret. */
  readonly secretsSeen = new Set<string>();
  /** The ids of its events that NATS acknowledged. */
  readonly events: string[] = [];
  readonly #cluster: Cluster;
  #server: Server | undefined;

  constructor(name: string, cluster: Cluster) {
    this.name = name;
    this.#cluster = cluster;
  }

  /** `bulk` is the number of tests in the suite of that name. */
  async start(bulk: number): Promise<this> {
    await this.#serve();
    const many = Array.from({ length: bulk }, (_, at) => [`bulk/bulk-${at}.qa.yaml`, testFile(saving)]);
    const target = { url: this.url, events: { from: 'nats' }, headers: { 'x-key': '${secret.KEY}' } };
    const project = new Project({
      'qa-agent.yaml': JSON.stringify({ targets: { default: target } }),
      'steady/smoke/save.qa.yaml': testFile(saving),
      'steady/smoke/track.qa.yaml': testFile([...saving, '{ events: [{ name: saved, count: 1 }], timeout: 30s }']),
      'steady/pay.qa.yaml': testFile(['tap: Pay', '{ see: Paid, timeout: 1s }']),
      ...Object.fromEntries(many),
    });
    project.env = { ...this.#cluster.clientEnv, KEY: this.secret };
    const commands = [
      'secrets set KEY --from-env',
      'push --yes',
      'suite set smoke steady/smoke',
      'gate set staging --suite smoke',
      ...(bulk > 0 ? ['suite set bulk bulk'] : []),
    ];
    for (const command of commands) {
      const where = ['--server', this.#cluster.url, '--project', this.name];
      const { code, stderr } = await project.command(...command.split(' '), ...where);
      if (code !== 0) throw new Error(`qa-agent ${command}: ${stderr}`);
    }
    await this.schedule(0);
    return this;
  }

  stop(): void {
    this.#server?.close().closeAllConnections();
  }

  /** Sends again, as a careful client does, for as long as the cluster cannot answer. */
  async send<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const init = { method, body: JSON.stringify(body), headers: { 'idempotency-key': randomUUID() } };
    for (const giveUpAtMs = Date.now() + patienceMs; ; await sleep(500)) {
      const reply = await this.#cluster.fetch(`/v1/projects/${this.name}/${path}`, init).catch(() => undefined);
      const text = await reply?.text().catch(() => undefined);
      if (reply?.ok && text !== undefined) return JSON.parse(text || '{}');
      if ((reply && !reply.ok && reply.status < 500) || Date.now() > giveUpAtMs)
        throw new Error(`${method} ${path} of ${this.name} got ${reply?.status}: ${text}`);
    }
  }

  /** Zero ends the schedule. */
  schedule(everySeconds: number): Promise<unknown> {
    return this.send('PUT', 'suites/steady', { settings: { everySeconds, selection: { paths: ['steady'] } } });
  }

  /** Answers with its gate's decision. */
  async deploy(): Promise<{ state: string; reasons: string[]; runs: string[] }> {
    const id = randomUUID();
    const { checks } = await this.send<{ checks: { id: string }[] }>('POST', 'deploys', {
      id,
      environment: 'staging',
      build: id,
    });
    for (const giveUpAtMs = Date.now() + patienceMs; ; await sleep(200)) {
      const check = await this.send<Awaited<ReturnType<Team['deploy']>>>('GET', `checks/${checks[0]?.id}`);
      if (check.state !== 'pending' || Date.now() > giveUpAtMs) return check;
    }
  }

  /** As real analytics do, it loses an event that is refused. */
  async track(event: string, qaRun: string | undefined): Promise<void> {
    const messageId = `${this.name}-${randomUUID()}`;
    const call = JSON.stringify({ event, messageId, context: { qaRun } });
    const stream = this.#cluster.nats.jetstream();
    if (await stream.publish(`qa.v1.analytics.${this.name}`, call).catch(() => false)) this.events.push(messageId);
  }

  async flood(events: number): Promise<void> {
    const atOnce = 100;
    for (let sent = 0; sent < events; sent += atOnce)
      await Promise.all(Array.from({ length: atOnce }, () => this.track('scrolled', 'flood')));
  }

  async #serve(): Promise<void> {
    const app = new Hono();
    app.use((context, next) => {
      const secret = context.req.header('x-key');
      if (secret) this.secretsSeen.add(secret);
      return this.isDown ? Promise.resolve(context.html('<h1>Bad gateway</h1>', 502)) : next();
    });
    app.get('/', ({ html }) => html(page(this.name)));
    app.post('/tap/:what', (context) => {
      const what = context.req.param('what');
      this.taps.push(`${context.req.query('who')} ${what}`);
      if (what === 'save') void this.track('saved', getCookie(context, 'qa_run'));
      return context.text('', what === 'pay' ? 500 : 200);
    });
    this.#server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }) as Server;
    await once(this.#server, 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }
}
