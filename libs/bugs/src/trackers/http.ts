import { setTimeout as sleep } from 'node:timers/promises';
import { TrackerError } from './tracker.ts';

export type Send = (method: string, path: string, body: object | undefined, signal: AbortSignal) => Promise<unknown>;

const longestRequestMs = 20_000;
const longestWaitMs = 5000;
const defaultLimitWaitMs = 60_000;
const longestLimitWaitMs = 3_600_000;
// GitHub and Slack both ask for a second between writes.
const writeGapMs = 1000;
const neverConnected =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|ERR_(SSL|TLS)/;

/** An answer that the tracker gave, other than success. */
export class Refusal extends TrackerError {
  readonly status: number;

  constructor(status: number, message: string, inDoubt: boolean, retryAfterMs: number) {
    super(message, inDoubt, retryAfterMs);
    this.status = status;
  }
}

function limitWaitMs({ status, headers }: Response, text: string): number {
  const after = headers.get('retry-after');
  if (after) return Math.max(1000, /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now() || 0);
  if (status !== 403 && status !== 429) return 0;
  if (headers.get('x-ratelimit-remaining') === '0')
    return Math.max(1000, Number(headers.get('x-ratelimit-reset')) * 1000 - Date.now() || defaultLimitWaitMs);
  return status === 429 || /rate limit/i.test(text) ? defaultLimitWaitMs : 0;
}

/** Calls one tracker, within its rate limits. Errors quote neither the address nor a reply, which may hold a secret. */
export function createHttp(base: string, headers: Record<string, string>): Send {
  let nextWriteAtMs = 0;
  let pausedUntilMs = 0;

  async function once(...[method, path, body, signal]: Parameters<Send>): Promise<unknown> {
    const [isWrite, isForm] = [method !== 'GET', body instanceof FormData];
    let response: Response;
    let text: string;
    try {
      response = await fetch(base.replace(/\/$/, '') + path, {
        method,
        headers: body && !isForm ? { ...headers, 'content-type': 'application/json' } : headers,
        body: body instanceof FormData ? body : JSON.stringify(body),
        // A redirect could lead to a host that the user did not name.
        redirect: 'manual',
        signal: AbortSignal.any([signal, AbortSignal.timeout(longestRequestMs)]),
      });
      text = await response.text();
    } catch (error) {
      const code = (error as { cause?: { code?: string } }).cause?.code ?? (error as Error).name;
      throw new TrackerError(`it did not answer (${code})`, isWrite && !neverConnected.test(code));
    }
    const { ok, status } = response;
    if (ok) return response.headers.get('content-type')?.includes('json') && text ? JSON.parse(text) : undefined;
    const waitMs = Math.min(limitWaitMs(response, text), longestLimitWaitMs);
    pausedUntilMs = Date.now() + waitMs;
    const advice = waitMs > 0 ? ', and asks for a pause' : status < 500 ? '; check its settings and token' : '';
    throw new Refusal(status, `it answered ${status}${advice}`, isWrite && [502, 504].includes(status), waitMs);
  }

  return async (method, path, body, signal) => {
    for (let tries = 1; ; tries++) {
      const pauseMs = pausedUntilMs - Date.now();
      if (pauseMs > longestWaitMs) throw new TrackerError('it has asked for a pause', false, pauseMs);
      const startAtMs = Math.max(Date.now(), pausedUntilMs, method === 'GET' ? 0 : nextWriteAtMs);
      if (method !== 'GET') nextWriteAtMs = startAtMs + writeGapMs;
      await sleep(startAtMs - Date.now(), undefined, { signal });
      try {
        return await once(method, path, body, signal);
      } catch (error) {
        const isBrief = error instanceof Refusal && error.retryAfterMs > 0 && error.retryAfterMs <= longestWaitMs;
        if (!isBrief || error.inDoubt || tries === 3) throw error;
      }
    }
  };
}
