import { setTimeout as sleep } from 'node:timers/promises';
import { BadInput } from '@qa-agent/runner/bad-input';

export interface ServerOptions {
  server: string;
  project?: string;
}

interface Sending {
  method?: string;
  body?: unknown;
  headers?: Record<string, string>;
  /** How long to go on trying while the cluster is away. */
  patienceMs?: number;
}

/** Calls one project's part of the API. Every call that it makes can safely be repeated. */
export class GatewayClient {
  readonly #base: string;
  readonly #token: string;

  constructor({ server, project = 'default' }: ServerOptions, env: Record<string, string | undefined>) {
    if (!URL.canParse(server) || !/^https?:\/\/[^@]+$/.test(server))
      throw new BadInput('--server must be a URL such as https://qa.example.com');
    this.#token = env.QA_AGENT_TOKEN?.trim() ?? '';
    if (!/^[!-~]+$/.test(this.#token)) throw new BadInput('set QA_AGENT_TOKEN to a token for the server');
    this.#base = `${server.replace(/\/+$/, '')}/v1/projects/${encodeURIComponent(project)}`;
  }

  async send(path: string, { method, body, headers, patienceMs = 10_000 }: Sending = {}): Promise<Response> {
    const request = {
      method,
      body: body === undefined ? undefined : JSON.stringify(body),
      headers: { ...headers, authorization: `Bearer ${this.#token}`, 'content-type': 'application/json' },
    };
    for (const giveUpAtMs = Date.now() + patienceMs; ; await sleep(1000)) {
      const reply = await fetch(this.#base + path, request).catch(() => undefined);
      if (reply?.ok) return reply;
      const { error } = ((await reply?.json().catch(() => undefined)) ?? {}) as { error?: string };
      const why = reply
        ? `the server answered ${reply.status}${error ? `: ${error}` : ''}`
        : `${new URL(this.#base).origin} cannot be reached`;
      if (reply && reply.status < 500 && reply.status !== 429) throw new BadInput(why);
      if (Date.now() > giveUpAtMs) throw new Error(why);
    }
  }

  async json<Reply>(path: string, sending?: Sending): Promise<Reply> {
    return (await this.send(path, sending)).json();
  }
}
