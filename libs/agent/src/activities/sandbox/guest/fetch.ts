// `fetch`, for text and JSON.
import type { Answered, Asked } from '../protocol.ts';
import { later, refuse } from './host.ts';

type Pairs = Iterable<[string, string]> | Record<string, string>;

interface Options {
  method?: string;
  headers?: Pairs;
  body?: unknown;
  redirect?: string;
}

class Headers extends Map<string, string> {
  constructor(pairs: Pairs = {}) {
    super(Symbol.iterator in pairs ? pairs : Object.entries(pairs));
  }

  override set(name: string, value: string): this {
    return super.set(name.toLowerCase(), String(value));
  }

  override has(name: string): boolean {
    return super.has(name.toLowerCase());
  }

  override get(name: string): string {
    return super.get(name.toLowerCase()) ?? (null as never);
  }

  append(name: string, value: string): void {
    this.set(name, this.has(name) ? `${this.get(name)}, ${value}` : value);
  }
}

async function fetch(address: string | URL, options: Options = {}): Promise<object> {
  const { method = 'GET', body, redirect = 'follow' } = options;
  const headers = new Headers(options.headers);
  const isForm = body instanceof URLSearchParams;
  if (body && typeof body !== 'string' && !isForm) refuse('a request whose body is not text');
  if (isForm && !headers.has('content-type')) headers.set('content-type', 'application/x-www-form-urlencoded');
  const asked: Asked = {
    url: String(address),
    method: String(method),
    headers: Object.fromEntries(headers),
    body: String(body ?? ''),
    keepsRedirect: redirect !== 'follow',
  };
  const { problem, status, statusText, url, ...reply } = await later<Answered>('fetch', asked);
  if (problem) throw new TypeError(`fetch ${problem}`);
  if (redirect === 'error' && reply.headers.location) throw new TypeError('fetch failed: unexpected redirect');
  return {
    ...{ status, statusText, url },
    ok: status >= 200 && status < 300,
    redirected: url !== new URL(asked.url).href.replace(/#.*/, ''),
    headers: new Headers(reply.headers),
    text: async (): Promise<string> => reply.body,
    json: async (): Promise<unknown> => JSON.parse(reply.body),
  };
}

// The check's own time limit stands in for a request's.
Object.assign(globalThis, { fetch, Headers, AbortSignal: { timeout: (): undefined => undefined } });
