// The gateway's one client, for a browser and for Node.
import type * as z from 'zod';
import type { Answer, RouteName, Routes } from './contract/index.ts';
import { methodAndPath, type PathNames } from './paths.ts';

/** What is wrong with one value of a request. */
export interface FieldProblem {
  /** As `policy.healed`. */
  field: string;
  /** As "must be 50 at most". */
  problem: string;
}

export interface Connection {
  /** With none, the page's own origin. */
  server?: string;
  project?: string;
  headers?: Record<string, string>;
  /** How long to go on trying while the cluster is away. By default a request is made once. */
  patienceMs?: number;
  /** Words the error for a request that failed. `status` is zero when nothing answered. */
  failure(status: number, reason: string | undefined, fields?: FieldProblem[]): Error;
}

interface Sending {
  query?: object;
  headers?: object;
  /** Sent as JSON. */
  body?: unknown;
  /** `versionOf` what the change began from. */
  version?: string;
  signal?: AbortSignal;
  patienceMs?: number;
}

type Part<Route, Key extends string> =
  Route extends Record<Key, infer Format>
    ? object extends z.input<Format>
      ? Key extends 'body'
        ? Record<Key, z.input<Format>>
        : Partial<Record<Key, z.input<Format>>>
      : Record<Key, z.input<Format>>
    : Partial<Record<Key, never>>;

/** The values for the path's names, beside the route's `query`, `headers` and `body`. */
export type Input<Name extends RouteName> = Record<PathNames<Name>, string> &
  Part<Routes[Name], 'query'> &
  Part<Routes[Name], 'headers'> &
  Part<Routes[Name], 'body'> &
  Pick<Sending, 'signal' | 'patienceMs' | 'version'>;
export type QueryOf<Name extends RouteName> = Routes[Name] extends { query: infer Format } ? z.input<Format> : never;
export type Given<Name extends RouteName> = object extends Input<Name> ? [input?: Input<Name>] : [input: Input<Name>];

/** Those that answer with JSON or with nothing. */
export type JsonRoute = { [Name in RouteName]: Routes[Name]['answer'] extends { raw: true } ? never : Name }[RouteName];

export interface Api {
  <Name extends JsonRoute>(name: Name, ...given: Given<Name>): Promise<Answer<Name>>;
  /** For a file or a stream. */
  open<Name extends RouteName>(name: Name, ...given: Given<Name>): Promise<Response>;
  /** For a link or a picture. */
  url<Name extends RouteName>(name: Name, ...given: Given<Name>): string;
}

const retryMs = 1000;

export const isRefusal = (status: number): boolean => status > 0 && status < 500 && status !== 429;

/** Under `createApi`. Use it directly only for an address that is not in the contract. */
export async function request(
  connection: Connection,
  method: string,
  url: string,
  sending: Sending = {},
): Promise<Response> {
  const { body, signal, version, patienceMs = connection.patienceMs ?? 0 } = sending;
  const type = body === undefined ? undefined : { 'content-type': 'application/json' };
  const headers = { ...type, ...(version && { 'if-match': version }), ...sending.headers, ...connection.headers };
  const init = { method, headers, body: type && JSON.stringify(body), signal };
  for (const giveUpAtMs = Date.now() + patienceMs; ; await new Promise((wake) => setTimeout(wake, retryMs))) {
    const reply = await fetch(url, init).catch(() => undefined);
    if (reply?.ok) return reply;
    const [status, refusal] = [reply?.status ?? 0, await reply?.json().catch(() => undefined)];
    if (isRefusal(status) || signal?.aborted || Date.now() >= giveUpAtMs)
      throw connection.failure(status, refusal?.error, refusal?.fields);
  }
}

export function createApi(connection: Connection): Api {
  const { server = '', project = 'default' } = connection;

  /** Empty values are left out of the query. */
  function url(name: string, input: Sending = {}): string {
    const values: Record<string, unknown> = { ...input, project };
    const path = methodAndPath(name)[1].replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(String(values[key])));
    const search = new URLSearchParams(Object.entries(input.query ?? {}).filter(([, value]) => (value ?? '') !== ''));
    return `${server}${path}${search.size > 0 ? `?${search}` : ''}`;
  }

  const open = (name: string, input?: Sending): Promise<Response> =>
    request(connection, methodAndPath(name)[0], url(name, input), input);

  async function call(name: string, input?: Sending): Promise<unknown> {
    const reply = await open(name, input);
    return reply.status === 204 ? undefined : reply.json();
  }
  return Object.assign(call, { open, url }) as Api;
}
