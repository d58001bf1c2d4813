// One HTTP call whose address, headers and body may name secrets.
import type { Egress } from '@qa-agent/devices';
import type { DataRequest } from '@qa-agent/proto';
import { escapeForJson } from '@qa-agent/text/templates';
import { fetchAs, type Route } from './target-fetch.ts';

export interface Revealer {
  reveal(template: string, encode?: (secret: string) => string): string;
  /** Undefined if the template is not an address. */
  resolveUrl(template: string): string | undefined;
  /** Whose proxy and certificate settings apply. */
  target?: Route;
  egress?: Egress;
}

/** Undefined if the request has no valid address. */
export async function fetchRevealed(
  revealer: Revealer,
  { method, url, headers, body, json }: DataRequest,
  signal: AbortSignal,
): Promise<Response | undefined> {
  const address = revealer.resolveUrl(url);
  if (!address) return undefined;
  return fetchAs(revealer, address, {
    method,
    headers: Object.entries(headers).map(([name, value]): [string, string] => [name, revealer.reveal(value)]),
    body: body ? revealer.reveal(body, json ? escapeForJson : String) : undefined,
    // A redirect could carry a secret to a host that the test does not name.
    redirect: 'manual',
    signal,
  });
}

/** The end of a sentence that starts with the request. */
export function whyFailed(error: Error): string {
  const cause = error.cause instanceof Error ? error.cause : error;
  const advice = /certificate/i.test(cause.message)
    ? '; for a test server, set "accept-insecure-certs: true" on the target'
    : '';
  return error instanceof SyntaxError ? 'gave no JSON' : `failed: ${cause.message}${advice}`;
}

/** What a dotted path leads to in a JSON value. */
export function pick(json: unknown, path: string): string | undefined {
  const value = path
    .split('.')
    .reduce<unknown>(
      (part, key) =>
        part && typeof part === 'object' && Object.hasOwn(part, key) ? Reflect.get(part, key) : undefined,
      json,
    );
  return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
}
