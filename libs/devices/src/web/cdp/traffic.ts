import type { Protocol } from 'devtools-protocol';
import { type ConsoleLine, type NetworkCall, obstacleIn } from '../../device/index.ts';
import { type BrowserLogs, idempotencyKeyIn, isPixel, largestBody } from '../browser-logs.ts';
import { readableReply, unpromptedMark } from '../page/api.ts';
import type { EventHandlers, Session } from './connection.ts';
import { mockedPhrase } from './interception.ts';
import { socketHandlers } from './sockets.ts';

const kinds: Record<string, NetworkCall['kind']> = {
  Document: 'page',
  XHR: 'data',
  Fetch: 'data',
  EventSource: 'data',
  Script: 'code',
  Ping: 'beacon',
};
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

const answerOf = ({ status, statusText }: Protocol.Network.Response): Partial<NetworkCall> => ({
  status,
  mocked: statusText === mockedPhrase,
});

const mostKept = 100;

function keepLatest<Value>(kept: Map<string, Value>, key: string, value: Value): void {
  const [oldest = ''] = kept.set(key, value).keys();
  if (kept.size > mostKept) kept.delete(oldest);
}

const decoded = (text: string, isBase64 = false): string => (isBase64 ? Buffer.from(text, 'base64').toString() : text);

/** Logs one tab's requests, console and uncaught errors. */
export class Traffic {
  readonly #logs: BrowserLogs;
  readonly #mainFrameId: string;
  readonly #open = new Map<string, NetworkCall>();
  readonly #senders = new WeakMap<NetworkCall, Session>();
  /** The answers to event streams that have yet to say anything. */
  readonly #silentStreams = new Map<string, Partial<NetworkCall>>();
  // As a page unloads, a blob can be read only where its call is paused, which is before it is announced or after it is abandoned.
  readonly #latest = new Map<string, NetworkCall>();
  readonly #earlyBodies = new Map<string, string>();
  readonly #pageFiles = new Map<string, string>();

  constructor(logs: BrowserLogs, mainFrameId: string) {
    this.#logs = logs;
    this.#mainFrameId = mainFrameId;
  }

  /** For the tab's session or a child's. A frame's or a worker's own load begins in one and ends in the other. */
  handlersFor(send: Session): EventHandlers {
    const logs = this.#logs;
    return {
      ...socketHandlers(logs),
      'Network.requestWillBeSent': (event) => {
        if (event.redirectResponse) this.#answer(event.requestId, event.redirectResponse, false);
        if (event.type === 'Script' || event.type === 'Stylesheet')
          keepLatest(this.#pageFiles, event.requestId, event.request.url);
        this.#begin(event, send);
      },
      'Network.responseReceived': ({ requestId, response, type }) => {
        if (type === 'EventSource' && response.status === 200 && this.#open.has(requestId))
          this.#silentStreams.set(requestId, answerOf(response));
        else this.#answer(requestId, response, true);
      },
      'Network.eventSourceMessageReceived': ({ requestId }) => this.#endSilence(requestId),
      'Network.loadingFinished': (event) => void this.#finish(event, send),
      'Network.loadingFailed': ({ requestId, canceled, errorText }) => {
        if (!canceled) this.#endSilence(requestId);
        const failure = logs.causeOf(this.#open.get(requestId)?.url ?? this.#pageFiles.get(requestId), errorText);
        this.#noteBlockedFile(requestId, failure);
        this.#end(requestId, canceled || this.#open.get(requestId)?.status ? {} : { failure });
      },
      'Runtime.exceptionThrown': ({ exceptionDetails: { exception, text, url, stackTrace } }) =>
        logs.addUncaughtError(
          exception ? inWords(exception) : text,
          stackTrace?.callFrames.find((frame) => frame.url)?.url ?? url,
        ),
      'Runtime.consoleAPICalled': ({ type, args }) => logs.addLine(levels[type] ?? 'info', args.map(inWords).join(' ')),
    };
  }

  /** A call from a page that is unloading has no network id, and no other event. */
  notePaused({ networkId, request, resourceType }: Protocol.Fetch.RequestPausedEvent): void {
    const kind = kinds[resourceType];
    if (!kind || kind === 'page' || kind === 'code' || request.method === 'OPTIONS') return;
    const call = networkId ? this.#latest.get(networkId) : this.#logs.addCall(request.method, request.url, kind);
    const body = bodyOf(request);
    if (call && !networkId) call.pending = false;
    if (body === undefined) return;
    if (call) this.#logs.setBody(call, body);
    else if (networkId) keepLatest(this.#earlyBodies, networkId, body);
  }

  /**
   * Ends the calls of a document that has gone, for which no event may come. The new one's own load goes on, and so
   * does a later one, since an error page may come up after the next load has begun.
   */
  abandon(loaderId?: string): void {
    const begun = [...this.#latest.keys()];
    const later = loaderId && this.#latest.has(loaderId) ? begun.slice(begun.indexOf(loaderId)) : [];
    for (const [requestId, { kind, inFrame }] of this.#open) {
      const goesOn = requestId === loaderId || (kind === 'page' && !inFrame && later.includes(requestId));
      if (!goesOn) this.#end(requestId, {});
    }
  }

  /** Ends the calls of a worker or a frame that has gone. */
  abandonFrom(send: Session): void {
    for (const [requestId, call] of this.#open) if (this.#senders.get(call) === send) this.#end(requestId, {});
  }

  /** What a page's markup loads is not logged, unless a certificate or a proxy kept it from the page. */
  #noteBlockedFile(requestId: string, failure: string): void {
    const url = this.#pageFiles.get(requestId);
    if (url && !this.#open.has(requestId) && obstacleIn(failure))
      Object.assign(this.#logs.addCall('GET', url, 'code'), { pending: false, endedAtMs: Date.now(), failure });
  }

  #endSilence(requestId: string): void {
    const answer = this.#silentStreams.get(requestId);
    if (answer) this.#end(requestId, answer);
  }

  #begin(
    { requestId, request, type, frameId, initiator, documentURL }: Protocol.Network.RequestWillBeSentEvent,
    send: Session,
  ): void {
    const { method, url, hasPostData } = request;
    const kind = type === 'Image' && isPixel(url) ? 'beacon' : kinds[type ?? ''];
    // A script in the markup is part of the page's own load.
    if (!kind || !url.startsWith('http') || (kind === 'code' && initiator.type !== 'script')) return;
    const call = this.#logs.addCall(method, url, kind);
    const frames = initiator.stack?.callFrames ?? [];
    const scripts = new Set(frames.map((frame) => frame.url).filter((source) => source.startsWith('http')));
    call.sources = scripts.size > 0 ? [...scripts] : kind === 'page' ? undefined : [documentURL];
    call.inFrame = kind === 'page' && frameId !== this.#mainFrameId;
    call.idempotencyKey = idempotencyKeyIn(request.headers);
    call.unprompted = frames.some(({ functionName }) => functionName === unpromptedMark);
    this.#open.set(requestId, call);
    this.#senders.set(call, send);
    keepLatest(this.#latest, requestId, call);
    const body = bodyOf(request) ?? this.#earlyBodies.get(requestId);
    this.#earlyBodies.delete(requestId);
    if (body !== undefined) this.#logs.setBody(call, body);
    else if (hasPostData) void this.#fetchBody(requestId, call, send);
  }

  async #fetchBody(requestId: string, call: NetworkCall, send: Session): Promise<void> {
    const { postData, base64Encoded } = (await send('Network.getRequestPostData', { requestId })) ?? {};
    if (postData) this.#logs.setBody(call, decoded(postData, base64Encoded));
  }

  /** Only a body that is sure to end is waited for: a stream never does, nor does one that the page leaves unread. */
  #answer(requestId: string, response: Protocol.Network.Response, hasBody: boolean): void {
    const { status, mimeType } = response;
    const call = this.#open.get(requestId);
    const answer = answerOf(response);
    const isAwaited = call?.kind === 'page' ? status >= 400 : call?.kind === 'code' || readableReply.test(mimeType);
    if (call && hasBody && isAwaited)
      Object.assign(call, answer, { pending: false, receiving: true, answeredAtMs: Date.now() });
    else this.#end(requestId, answer);
  }

  async #finish({ requestId, encodedDataLength }: Protocol.Network.LoadingFinishedEvent, send: Session): Promise<void> {
    this.#endSilence(requestId);
    const call = this.#open.get(requestId);
    if (call && (call.kind === 'page' || call.method !== 'GET') && encodedDataLength < largestBody) {
      const reply = await send('Network.getResponseBody', { requestId });
      if (reply) this.#logs.setBody(call, decoded(reply.body, reply.base64Encoded), 'reply');
    } else if (call?.kind === 'data' && encodedDataLength < largestBody) {
      call.readReply = async () => {
        const reply = await send('Network.getResponseBody', { requestId });
        return reply && decoded(reply.body, reply.base64Encoded);
      };
    }
    this.#end(requestId, {});
  }

  #end(requestId: string, outcome: Partial<NetworkCall>): void {
    const ending = { pending: false, receiving: false, endedAtMs: Date.now() };
    Object.assign(this.#open.get(requestId) ?? {}, ending, outcome);
    this.#open.delete(requestId);
    this.#silentStreams.delete(requestId);
  }
}
