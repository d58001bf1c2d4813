// Logs a user context's requests and console, and applies the request rules to it.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ConsoleLine, NetworkCall } from '../../device/index.ts';
import { type BrowserLogs, idempotencyKeyIn, isPixel, largestBody } from '../browser-logs.ts';
import type { RequestRules } from '../request-rules.ts';
import type { BidiSocket } from './socket.ts';
import type { BidiTab, Tabs } from './tabs.ts';

export interface Bytes {
  type: 'string' | 'base64';
  value: string;
}

interface RequestEvent {
  context: string;
  navigation: string | null;
  isBlocked: boolean;
  request: {
    request: string;
    url: string;
    method: string;
    headers: { name: string; value: Bytes }[];
    bodySize: number | null;
    destination?: string;
    initiatorType?: string | null;
  };
}

interface LogEntry {
  type: string;
  level: string;
  text: string | null;
  source: { context?: string };
  stackTrace?: { callFrames: { url: string }[] };
}

const levels: Record<string, ConsoleLine['level']> = { debug: 'debug', warn: 'warning', error: 'error' };
const cancellations = /abort|cancel/i;
// Firefox reports its own complaints, such as about a reply that is not XML, as errors of script too.
const thrown = /^(\w*(Error|Exception)\b|uncaught)/i;

const textOf = ({ type, value }: Bytes): string =>
  type === 'base64' ? Buffer.from(value, 'base64').toString() : value;
const headersOf = ({ request }: RequestEvent): Record<string, string> =>
  Object.fromEntries(request.headers.map(({ name, value }) => [name, textOf(value)]));
const headerList = (headers: Record<string, string>): object[] =>
  Object.entries(headers).map(([name, value]) => ({ name, value: { type: 'string', value } }));

function kindOf({ navigation, request }: RequestEvent): NetworkCall['kind'] | undefined {
  const { url, destination, initiatorType, method } = request;
  if (!url.startsWith('http') || method === 'OPTIONS') return undefined;
  if (navigation || ['document', 'iframe'].includes(destination ?? '')) return 'page';
  if (destination === 'image') return isPixel(url) ? 'beacon' : undefined;
  if (['beacon', 'ping'].includes(initiatorType ?? '')) return 'beacon';
  return destination ? undefined : 'data';
}

export class BidiNetwork {
  readonly #socket: BidiSocket;
  readonly #tabs: Tabs;
  readonly #logs: BrowserLogs;
  readonly #rules: RequestRules;
  readonly #open = new Map<string, NetworkCall>();
  #collector: string | undefined;
  #stopIntercepting: (() => Promise<void>) | undefined;

  constructor(socket: BidiSocket, tabs: Tabs, logs: BrowserLogs, rules: RequestRules) {
    this.#socket = socket;
    this.#tabs = tabs;
    this.#logs = logs;
    this.#rules = rules;
    tabs.on<RequestEvent>('network.beforeRequestSent', (event, tab) => {
      void this.#begin(event, tab);
      if (event.isBlocked) void this.#rule(event, tab);
    });
    tabs.on<RequestEvent & { response: { status: number } }>('network.responseStarted', ({ request, response }) =>
      this.#end(request.request, { status: response.status }),
    );
    tabs.on<RequestEvent & { errorText: string }>('network.fetchError', ({ request, errorText }) =>
      this.#end(
        request.request,
        cancellations.test(errorText) ? {} : { failure: logs.causeOf(request.url, errorText) },
      ),
    );
    tabs.onAny<LogEntry>('log.entryAdded', ({ type, level, text, source, stackTrace }) => {
      if (!tabs.tabOf(source.context)) return;
      if (type === 'javascript' && level === 'error' && thrown.test(text ?? ''))
        logs.addUncaughtError(text ?? '', stackTrace?.callFrames[0]?.url);
      else logs.addLine(levels[level] ?? 'info', text ?? '');
    });
  }

  async collectBodies(userContext: string): Promise<void> {
    const terms = { dataTypes: ['request'], maxEncodedDataSize: largestBody, userContexts: [userContext] };
    this.#collector = (await this.#socket.attempt<{ collector: string }>('network.addDataCollector', terms))?.collector;
  }

  /** An intercept cannot be limited to a user context, which is why a device has a browser to itself. */
  async applyRules(): Promise<void> {
    if (this.#rules.scope === 'none') return this.#stopIntercepting?.();
    if (this.#stopIntercepting) return;
    const { intercept } = await this.#socket.send<{ intercept: string }>('network.addIntercept', {
      phases: ['beforeRequestSent'],
    });
    this.#stopIntercepting = async () => {
      this.#stopIntercepting = undefined;
      await this.#socket.tell('network.removeIntercept', { intercept });
    };
  }

  async close(): Promise<void> {
    await this.#stopIntercepting?.();
    if (this.#collector) await this.#socket.tell('network.removeDataCollector', { collector: this.#collector });
  }

  async #begin(event: RequestEvent, tab: BidiTab): Promise<void> {
    const { request, method, url } = event.request;
    const kind = kindOf(event);
    this.#end(request, {});
    if (!kind) return;
    const call = this.#logs.addCall(method, url, kind);
    call.inFrame = kind === 'page' && event.context !== tab.context;
    call.idempotencyKey = idempotencyKeyIn(headersOf(event));
    this.#open.set(request, call);
    if (!this.#collector || ['GET', 'HEAD'].includes(method)) return;
    const terms = { dataType: 'request', request, collector: this.#collector, disown: true };
    const data = await this.#socket.tell<{ bytes: Bytes }>('network.getData', terms);
    if (data?.bytes.value) this.#logs.setBody(call, textOf(data.bytes));
  }

  #end(request: string, outcome: Partial<NetworkCall>): void {
    Object.assign(this.#open.get(request) ?? {}, { pending: false, endedAtMs: Date.now() }, outcome);
    this.#open.delete(request);
  }

  async #rule(event: RequestEvent, tab: BidiTab): Promise<void> {
    const { request, method, url } = event.request;
    const headers = headersOf(event);
    const isTopLevel = event.context === tab.context && kindOf(event) === 'page';
    const ruling = this.#rules.ruleOn({ method, url, headers, isTopLevel });
    if (ruling.kind === 'send') {
      await this.#socket.tell('network.continueRequest', {
        request,
        headers: ruling.headers && headerList(ruling.headers),
      });
    } else if (ruling.kind === 'block') {
      this.#logs.addBlockedPage(url);
      this.#tabs.abandon(tab);
      // "No content" leaves the page as it was, where a failure would show an error page.
      await this.#answer(request, 204, {}, '');
    } else {
      if (ruling.delayMs) await sleep(ruling.delayMs, undefined, { ref: false });
      await this.#answer(request, ruling.status, ruling.headers, ruling.body);
    }
  }

  async #answer(request: string, statusCode: number, headers: Record<string, string>, text: string): Promise<void> {
    const body = { type: 'base64', value: Buffer.from(text).toString('base64') };
    const reply = { request, statusCode, reasonPhrase: 'Mocked', headers: headerList(headers), body };
    Object.assign(this.#open.get(request) ?? {}, { mocked: true });
    await this.#socket.tell('network.provideResponse', reply);
    this.#end(request, { status: statusCode });
  }
}
