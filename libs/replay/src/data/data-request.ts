// Prepares test data over HTTP. It runs in the broker because its URL, headers and body may name secrets.
import type { DataRequest, SendRequestRequest } from '@qa-agent/proto';
import { kindOfName, looksGenerated } from '@qa-agent/text/secrets';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import { fetchRevealed, pick, whyFailed } from './http-request.ts';
import { whyNotDone } from './redirects.ts';
import { fetchAs } from './target-fetch.ts';

interface Sent {
  saved?: Record<string, string>;
  problem?: string;
}

const leastTimeoutMs = 30_000;

const shortestSecret = 4;

/** A bare token is known by the name of its field, or of its variable. */
function toSave(lease: Lease, value: string, names: string[]): string {
  const kinds = names.flatMap((name) => kindOfName(name) ?? []);
  const isCredential = kinds.some((kind) => kind !== 'perhaps' || looksGenerated(value));
  if (isCredential && value.length >= shortestSecret && !/^(null|true|false)$/.test(value))
    return lease.found.keep(value);
  lease.found.keepFrom(value);
  return lease.redact(value);
}

/** As the sender of the request would see it next. */
function visit(
  lease: Lease,
  request: DataRequest,
  reply: Response,
  url: string,
  signal: AbortSignal,
): Promise<Response> {
  const own = Object.entries(request.headers).filter(([name]) => !/^content-/i.test(name));
  const headers = new Headers(own.map(([name, value]): [string, string] => [name, lease.reveal(value)]));
  const cookies = reply.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
  if (cookies.length > 0) headers.set('cookie', [...cookies, headers.get('cookie')].filter(Boolean).join('; '));
  return fetchAs(lease, url, { headers, redirect: 'manual', signal });
}

async function send(lease: Lease, request: DataRequest, signal: AbortSignal): Promise<Sent> {
  const response = await fetchRevealed(lease, request, signal);
  if (!response) return { problem: 'has no valid address' };
  const text = await response.text();
  if (response.status >= 400) return { problem: `gave ${response.status}: ${lease.redact(text).slice(0, 200)}` };
  if (response.status >= 300 && response.status !== 304) {
    const problem = await whyNotDone(response, (url) => visit(lease, request, response, url, signal));
    if (problem) return { problem };
  }
  const saved: Record<string, string> = {};
  for (const [variable, path] of Object.entries(request.save)) {
    const value = pick(JSON.parse(text), path);
    if (value === undefined) return { problem: `gave no ${path}` };
    saved[variable] = toSave(lease, value, [variable, path.split('.').at(-1) ?? '']);
  }
  return { saved };
}

export function sendDataRequest(
  lease: Lease,
  { actionId, request, code, email, timeoutMs }: SendRequestRequest,
  signal: AbortSignal,
): Promise<Sent> {
  return lease.journal.once(actionId, async (commit) => {
    if (code) return lease.codes.get(code, timeoutMs, signal);
    if (email) return lease.inbox?.receive(email, signal) ?? { problem: 'the target has no "mailbox"' };
    if (!request) throw new Error(`request ${actionId} is empty`);
    commit();
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(Math.max(timeoutMs, leastTimeoutMs))]);
    const sent = await send(lease, request, deadline).catch((error: Error): Sent => {
      signal.throwIfAborted();
      return { problem: whyFailed(error) };
    });
    return {
      ...sent,
      problem: sent.problem && lease.redact(`${request.method} ${display(request.url)} ${sent.problem}`),
    };
  });
}
