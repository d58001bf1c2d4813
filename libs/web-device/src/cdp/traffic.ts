import type { ConsoleLine, NetworkCall } from '@qa-agent/device';
import type { Protocol } from 'devtools-protocol';
import { type BrowserLogs, isPixel } from '../browser-logs.ts';
import type { EventHandlers } from './connection.ts';

const kinds: Record<string, NetworkCall['kind']> = { Document: 'page', XHR: 'data', Fetch: 'data', Ping: 'beacon' };
const levels: Record<string, ConsoleLine['level']> = {
  debug: 'debug',
  verbose: 'debug',
  warning: 'warning',
  error: 'error',
  assert: 'error',
};

// A preview cuts long strings in the middle, which would leave parts of a secret that nothing recognises.
function inWords({ value, description, preview, type, subtype }: Protocol.Runtime.RemoteObject): string {
  if (!preview || subtype === 'error') return description ?? (type === 'undefined' ? type : String(value));
  const parts = preview.properties.map(({ name, value = '' }) => `${name}: ${value.includes('…') ? '…' : value}`);
  return `{${parts.join(', ')}}`;
}

/** Undefined if a part, such as a blob, has to be asked for. */
function bodyOf({ postDataEntries: parts }: Protocol.Network.Request): string | undefined {
  if (!parts?.length || parts.some(({ bytes }) => bytes === undefined)) return undefined;
  return Buffer.concat(parts.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'))).toString();
}

const mostKept = 100;

function keepLatest<Value>(kept: Map<string, Value>, key: string, value: Value): void {
  const [oldest = ''] = kept.set(key, value).keys();
  if (kept.size > mostKept) kept.delete(oldest);
}

type AskForBody = (requestId: string) => Promise<Protocol.Network.GetRequestPostDataResponse | undefined>;

/** Logs one tab's requests, console and uncaught errors. */
export class Traffic {
  readonly #logs: BrowserLogs;
  readonly #askForBody: AskForBody;
  readonly #open = new Map<string, NetworkCall>();
  // As a page unloads, a blob can be read only where its call is paused, which is before it is announced or after it is abandoned.
  readonly #latest = new Map<string, NetworkCall>();
  readonly #earlyBodies = new Map<string, string>();

  constructor(logs: BrowserLogs, askForBody: AskForBody) {
    this.#logs = logs;
    this.#askForBody = askForBody;
  }

  readonly handlers: EventHandlers = {
    'Network.requestWillBeSent': ({ requestId, request, type, redirectResponse }) => {
      if (redirectResponse) this.#end(requestId, { status: redirectResponse.status });
      this.#begin(requestId, request, type);
    },
    // The reply's head is enough: a stream never ends, nor does a body that the page does not read.
    'Network.responseReceived': ({ requestId, response }) => this.#end(requestId, { status: response.status }),
    'Network.loadingFailed': ({ requestId, canceled, errorText }) =>
      this.#end(requestId, canceled ? {} : { failure: errorText }),
    'Runtime.exceptionThrown': ({ exceptionDetails: { exception, text } }) =>
      this.#logs.addUncaughtError(exception ? inWords(exception) : text),
    'Runtime.consoleAPICalled': ({ type, args }) =>
      this.#logs.addLine(levels[type] ?? 'info', args.map(inWords).join(' ')),
  };

  /** A call from a page that is unloading has no network id, and no other event. */
  notePaused({ networkId, request, resourceType }: Protocol.Fetch.RequestPausedEvent): void {
    const kind = kinds[resourceType];
    if (!kind || kind === 'page' || request.method === 'OPTIONS') return;
    const call = networkId ? this.#latest.get(networkId) : this.#logs.addCall(request.method, request.url, kind);
    const body = bodyOf(request);
    if (call && !networkId) call.pending = false;
    if (body === undefined) return;
    if (call) this.#logs.setBody(call, body);
    else if (networkId) keepLatest(this.#earlyBodies, networkId, body);
  }

  /** Ends the calls of a document that has gone, for which no event may come. */
  abandon(): void {
    for (const requestId of this.#open.keys()) this.#end(requestId, {});
  }

  #begin(requestId: string, request: Protocol.Network.Request, type: string | undefined): void {
    const { method, url, hasPostData } = request;
    const kind = type === 'Image' && isPixel(url) ? 'beacon' : kinds[type ?? ''];
    if (!kind || !url.startsWith('http')) return;
    const call = this.#logs.addCall(method, url, kind);
    this.#open.set(requestId, call);
    keepLatest(this.#latest, requestId, call);
    const body = bodyOf(request) ?? this.#earlyBodies.get(requestId);
    this.#earlyBodies.delete(requestId);
    if (body !== undefined) this.#logs.setBody(call, body);
    else if (hasPostData) this.#fetchBody(requestId, call).catch(() => undefined);
  }

  async #fetchBody(requestId: string, call: NetworkCall): Promise<void> {
    const { postData, base64Encoded } = (await this.#askForBody(requestId)) ?? {};
    if (postData) this.#logs.setBody(call, base64Encoded ? Buffer.from(postData, 'base64').toString() : postData);
  }

  #end(requestId: string, outcome: Partial<NetworkCall>): void {
    Object.assign(this.#open.get(requestId) ?? {}, { pending: false }, outcome);
    this.#open.delete(requestId);
  }
}
