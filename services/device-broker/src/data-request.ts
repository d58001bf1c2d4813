// Prepares test data over HTTP. It runs in the broker because its URL, headers and body may name secrets.
import type { DataRequest, SendRequestRequest } from '@qa-agent/proto';
import { display, escapeForJson } from '@qa-agent/template';
import type { Lease } from './lease.ts';

interface Sent {
  saved?: Record<string, string>;
  problem?: string;
}

const leastTimeoutMs = 30_000;

function pick(json: unknown, path: string): string | undefined {
  const value = path
    .split('.')
    .reduce<unknown>(
      (part, key) =>
        part && typeof part === 'object' && Object.hasOwn(part, key) ? Reflect.get(part, key) : undefined,
      json,
    );
  return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
}

async function send(
  lease: Lease,
  { method, url, headers, body, save, json }: DataRequest,
  signal: AbortSignal,
): Promise<Sent> {
  const address = lease.resolveUrl(url);
  if (!address) return { problem: 'has no valid address' };
  const response = await fetch(address, {
    method,
    headers: Object.entries(headers).map(([name, value]): [string, string] => [name, lease.reveal(value)]),
    body: body ? lease.reveal(body, json ? escapeForJson : String) : undefined,
    // A redirect could carry a secret to a host that the test does not name.
    redirect: 'manual',
    signal,
  });
  const text = await response.text();
  if (response.status >= 400) return { problem: `gave ${response.status}: ${lease.redact(text).slice(0, 200)}` };
  const saved: Record<string, string> = {};
  for (const [variable, path] of Object.entries(save)) {
    const value = pick(JSON.parse(text), path);
    if (value === undefined) return { problem: `gave no ${path}` };
    saved[variable] = lease.redact(value);
  }
  return { saved };
}

export function sendDataRequest(
  lease: Lease,
  { actionId, request, timeoutMs }: SendRequestRequest,
  signal: AbortSignal,
): Promise<Sent> {
  return lease.journal.once(actionId, async (commit) => {
    if (!request) throw new Error(`request ${actionId} is empty`);
    commit();
    const deadline = AbortSignal.any([signal, AbortSignal.timeout(Math.max(timeoutMs, leastTimeoutMs))]);
    const sent = await send(lease, request, deadline).catch((error: Error): Sent => {
      signal.throwIfAborted();
      const cause = error.cause instanceof Error ? error.cause : error;
      return { problem: error instanceof SyntaxError ? 'gave no JSON' : `failed: ${cause.message}` };
    });
    return {
      ...sent,
      problem: sent.problem && lease.redact(`${request.method} ${display(request.url)} ${sent.problem}`),
    };
  });
}
