// A business check's `fetch`. It goes the way of a `request` step, so a cluster's wall holds for it too.
import type { FetchRequest } from '@qa-agent/proto';
import type { Lease } from '../lease/lease.ts';
import { whyFailed } from './http-request.ts';
import { fetchAs } from './target-fetch.ts';

interface Fetched {
  problem?: string;
  status?: number;
  statusText?: string;
  url?: string;
  headers?: Record<string, string>;
  body?: string;
}

// Leaves room under gRPC's limit of 4 MiB, even if each byte is replaced by three.
const mostBytes = 1024 * 1024;

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as unknown as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > mostBytes) throw new Error('the reply has over 1 MB');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export async function fetchForCheck(lease: Lease, request: FetchRequest, signal: AbortSignal): Promise<Fetched> {
  const { url, method, headers, body, keepsRedirect } = request;
  try {
    const redirect = keepsRedirect ? 'manual' : 'follow';
    const reply = await fetchAs(lease, url, { method, headers, body: body || undefined, redirect, signal });
    // A check that signs in needs the token that it is given.
    const redact = lease.redactorOfSecrets();
    return {
      status: reply.status,
      statusText: redact(reply.statusText),
      url: redact(reply.url),
      headers: Object.fromEntries([...reply.headers].map(([name, value]) => [name, redact(value)])),
      body: redact(await textOf(reply)),
    };
  } catch (error) {
    signal.throwIfAborted();
    return { problem: lease.redact(whyFailed(error as Error)) };
  }
}
