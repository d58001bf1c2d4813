import type { Protocol } from 'devtools-protocol';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { DeviceLost } from '../../device/index.ts';
import type { Transport } from './transport.ts';

type Commands = ProtocolMapping.Commands;
export type Command = keyof Commands;
export type Params<Name extends Command> = Commands[Name]['paramsType'][0];
export type Result<Name extends Command> = Commands[Name]['returnType'];
export type EventHandlers = {
  [Name in keyof ProtocolMapping.Events]?: (params: ProtocolMapping.Events[Name][0]) => void;
};
/** Sends to one tab. Undefined if the command was turned down. */
export type Session = <Name extends Command>(name: Name, params: Params<Name>) => Promise<Result<Name> | undefined>;
type OnPage = (attached: Protocol.Target.AttachedToTargetEvent) => void;

/** The browser turned a command down, usually because its document or tab has gone. */
export class Rejected extends Error {}

interface Incoming {
  id?: number;
  result?: unknown;
  error?: { message: string };
  method?: string;
  params?: object;
  sessionId?: string;
}

const longestSilenceMs = 60_000;

/** One socket to a browser, which routes events to tabs and new tabs to their contexts. */
export class Connection {
  isOpen = true;
  readonly #transport: Transport;
  readonly #awaited = new Map<number, (failure: Error | undefined, result?: unknown) => void>();
  #lastId = 0;
  readonly #sessions = new Map<string, EventHandlers>();
  readonly #contexts = new Map<string, { onPage: OnPage; handlers: EventHandlers }>();

  static async open(transport: Transport): Promise<Connection> {
    const connection = new Connection(transport);
    const filter = [{ type: 'page' }];
    // Only this tells why a tab crashed.
    await connection.send('Target.setDiscoverTargets', { discover: true, filter });
    await connection.send('Target.setAutoAttach', {
      autoAttach: true,
      waitForDebuggerOnStart: true,
      flatten: true,
      filter,
    });
    return connection;
  }

  private constructor(transport: Transport) {
    this.#transport = transport;
    transport.listen(
      (message) => {
        const { id, result, error, method = '', params = {}, sessionId }: Incoming = JSON.parse(message);
        if (id === undefined) this.#route(method, params, sessionId);
        else this.#awaited.get(id)?.(error && new Rejected(error.message), result);
      },
      () => this.#end(),
    );
  }

  #end(): void {
    this.isOpen = false;
    for (const settle of this.#awaited.values()) settle(new DeviceLost('the browser has closed'));
  }

  #route(method: string, params: object, sessionId: string | undefined): void {
    if (method === 'Target.attachedToTarget') {
      const attached = params as Protocol.Target.AttachedToTargetEvent;
      const onAttached = sessionId
        ? this.#sessions.get(sessionId)?.[method]
        : this.#contexts.get(attached.targetInfo.browserContextId ?? '')?.onPage;
      if (onAttached) onAttached(attached);
      else this.send('Runtime.runIfWaitingForDebugger', undefined, attached.sessionId).catch(() => undefined);
      return;
    }
    const detached = method === 'Target.detachedFromTarget';
    const session = (detached ? (params as Protocol.Target.DetachedFromTargetEvent).sessionId : sessionId) ?? '';
    const listeners = session
      ? [this.#sessions.get(session)]
      : [...this.#contexts.values()].map(({ handlers }) => handlers);
    for (const handlers of listeners as (Record<string, (params: object) => void> | undefined)[])
      handlers?.[method]?.(params);
    if (detached) this.#sessions.delete(session);
  }

  listen(sessionId: string, handlers: EventHandlers): void {
    this.#sessions.set(sessionId, handlers);
    this.#transport.subscribe?.(sessionId, Object.keys(handlers));
  }

  /** `handlers` get the browser's own events, for all contexts. Returns a function that stops watching. */
  watchContext(contextId: string, onPage: OnPage, handlers: EventHandlers): () => void {
    this.#contexts.set(contextId, { onPage, handlers });
    return () => this.#contexts.delete(contextId);
  }

  send<Name extends Command>(method: Name, params: Params<Name>, sessionId?: string): Promise<Result<Name>> {
    if (!this.isOpen) return Promise.reject(new DeviceLost('the browser has closed'));
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      const settle = (failure: Error | undefined, result?: unknown): void => {
        clearTimeout(timer);
        this.#awaited.delete(id);
        if (failure) reject(failure);
        else resolve(result as Result<Name>);
      };
      const giveUp = (): void => settle(new DeviceLost(`the browser did not answer for ${longestSilenceMs / 1000} s`));
      const timer = setTimeout(giveUp, longestSilenceMs).unref();
      this.#awaited.set(id, settle);
      this.#transport.send(JSON.stringify({ id, method, params, sessionId }));
    });
  }

  close(): void {
    this.#end();
    this.#transport.close();
  }
}
