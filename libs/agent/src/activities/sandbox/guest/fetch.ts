// `fetch`, for text and JSON.
import type { Answered, Asked } from '../protocol.ts';
import { begin, later, refuse } from './host.ts';

type Pairs = Iterable<[string, string]> | Record<string, string>;

interface Options {
  method?: string;
  headers?: Pairs;
  body?: unknown;
  redirect?: string;
  signal?: AbortSignal;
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
  const { method = 'GET', body, redirect = 'follow', signal } = options;
  signal?.throwIfAborted();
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
  const { problem, status, statusText, url, ...reply } = await new Promise<Answered>((resolve, reject) => {
    const end = begin();
    later<Answered>('fetch', asked).finally(end).then(resolve, reject);
    signal?.addEventListener('abort', () => {
      end();
      reject(signal.reason);
    });
  });
  if (problem) throw new TypeError(`fetch ${problem}`);
  if (redirect === 'error' && reply.headers.location) throw new TypeError('fetch failed: unexpected redirect');
  const response = {
    ...{ status, statusText, url },
    ok: status >= 200 && status < 300,
    redirected: url !== new URL(asked.url).href.replace(/#.*/, ''),
    headers: new Headers(reply.headers),
    text: async (): Promise<string> => reply.body,
    json: async (): Promise<unknown> => JSON.parse(reply.body),
    clone: (): object => response,
  };
  return response;
}

class AbortController {
  readonly #listeners: (() => void)[] = [];
  readonly signal = {
    aborted: false,
    reason: undefined as unknown,
    addEventListener: (_: string, listener: () => void): void => void this.#listeners.push(listener),
    removeEventListener: (): void => undefined,
    throwIfAborted(): void {
      if (this.aborted) throw this.reason;
    },
  };

  abort(reason: unknown = new DOMException('This operation was aborted', 'AbortError')): void {
    if (this.signal.aborted) return;
    Object.assign(this.signal, { aborted: true, reason });
    for (const listener of this.#listeners) listener();
  }
}

function timeout(ms: number): object {
  const controller = new AbortController();
  const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError');
  void later('sleep', ms).then(() => controller.abort(reason));
  return controller.signal;
}

Object.assign(globalThis, { fetch, Headers, AbortController, AbortSignal: { timeout } });
