import { setTimeout as sleep } from 'node:timers/promises';
import { adviseOnRoute, causeOf, fetchThrough, proxyFor } from '@qa-agent/models';
import { clip } from '@qa-agent/text/clip';
import { hourMs } from '@qa-agent/text/time';
import { TrackerError } from './tracker.ts';
import { oneLine } from './wording.ts';

export type Send = (method: string, path: string, body: object | undefined, signal: AbortSignal) => Promise<unknown>;

const longestRequestMs = 20_000;
const longestWaitMs = 5000;
const defaultLimitWaitMs = 60_000;
const longestLimitWaitMs = hourMs;
// GitHub and Slack both ask for a second between writes.
const writeGapMs = 1000;
const longestReason = 400;
const neverConnected =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|UNABLE_TO_VERIFY|ERR_(SSL|TLS)|^the proxy /;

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

export interface Refusals {
  /** The tracker's own words for a refusal, and what to do, from the fields that it documents for them. */
  explain(status: number, body: string, headers: Headers): [reason: string, advice: string] | undefined;
  secrets: string[];
}

function explained({ explain, secrets }: Refusals, { status, headers }: Response, body: string): string {
  const [reason, advice] = explain(status, body, headers) ?? [];
  if (!reason) return '; check its settings and token';
  const safe = secrets.reduce((rest, secret) => rest.replaceAll(secret, '[token]'), reason);
  return ` (${clip(oneLine(safe), longestReason)}); ${advice}`;
}

/** For an `explain`. A proxy's page, or an empty body, is undefined. */
export function jsonIn(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

async function encode(body: object | undefined): Promise<{ content?: Buffer; type?: string }> {
  if (!body) return {};
  const encoded = body instanceof FormData ? new Response(body) : Response.json(body);
  return { content: Buffer.from(await encoded.arrayBuffer()), type: encoded.headers.get('content-type') ?? '' };
}

/** Calls one tracker, within its rate limits. Errors quote neither the address nor a whole reply, which may hold a secret. */
export function createHttp(base: string, headers: Record<string, string>, refusals: Refusals): Send {
  const proxy = proxyFor(base, process.env);
  const fetch = fetchThrough(proxy);
  let nextWriteAtMs = 0;
  let pausedUntilMs = 0;

  async function once(...[method, path, body, signal]: Parameters<Send>): Promise<unknown> {
    const isWrite = method !== 'GET';
    const { content, type } = await encode(body);
    let response: Response;
    let text: string;
    try {
      response = await fetch(base.replace(/\/$/, '') + path, {
        method,
        headers: type ? { ...headers, 'content-type': type } : headers,
        body: content,
        signal: AbortSignal.any([signal, AbortSignal.timeout(longestRequestMs)]),
      });
      text = await response.text();
    } catch (error) {
      // An error of fetch's own may quote the address.
      const cause = error instanceof TypeError && !error.cause ? error.name : causeOf(error);
      const message = [`it did not answer (${cause})`, adviseOnRoute(cause, proxy)].filter(Boolean).join('. ');
      throw new TrackerError(message, isWrite && !neverConnected.test(cause));
    }
    const { ok, status } = response;
    if (ok) return response.headers.get('content-type')?.includes('json') && text ? JSON.parse(text) : undefined;
    const waitMs = Math.min(limitWaitMs(response, text), longestLimitWaitMs);
    pausedUntilMs = Date.now() + waitMs;
    const advice = waitMs > 0 ? ', and asks for a pause' : status < 500 ? explained(refusals, response, text) : '';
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
