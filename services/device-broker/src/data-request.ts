// Prepares test data over HTTP. It runs in the broker because its URL, headers and body may name secrets.
import type { DataRequest, SendRequestRequest } from '@qa-agent/proto';
import { display } from '@qa-agent/template';
import { fetchRevealed, pick, whyFailed } from './http-request.ts';
import type { Lease } from './lease.ts';

interface Sent {
  saved?: Record<string, string>;
  problem?: string;
}

const leastTimeoutMs = 30_000;

async function send(lease: Lease, request: DataRequest, signal: AbortSignal): Promise<Sent> {
  const response = await fetchRevealed(lease, request, signal);
  if (!response) return { problem: 'has no valid address' };
  const text = await response.text();
  if (response.status >= 400) return { problem: `gave ${response.status}: ${lease.redact(text).slice(0, 200)}` };
  const saved: Record<string, string> = {};
  for (const [variable, path] of Object.entries(request.save)) {
    const value = pick(JSON.parse(text), path);
    if (value === undefined) return { problem: `gave no ${path}` };
    saved[variable] = lease.redact(value);
  }
  return { saved };
}

export function sendDataRequest(
  lease: Lease,
  { actionId, request, code, timeoutMs }: SendRequestRequest,
  signal: AbortSignal,
): Promise<Sent> {
  return lease.journal.once(actionId, async (commit) => {
    if (code) return lease.codes.get(code, timeoutMs, signal);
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
