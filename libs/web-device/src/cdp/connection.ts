import { DeviceLost } from '@qa-agent/device';
import type CDP from 'chrome-remote-interface';
import type { Protocol } from 'devtools-protocol';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';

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

const longestSilenceMs = 60_000;

/** One socket to a browser, which routes events to tabs and new tabs to their contexts. */
export class Connection {
  isOpen = true;
  readonly #client: CDP.Client;
  readonly #sessions = new Map<string, EventHandlers>();
  readonly #contexts = new Map<string, { onPage: OnPage; handlers: EventHandlers }>();

  static async open(port: number): Promise<Connection> {
    const { default: connect } = await import('chrome-remote-interface');
    const { webSocketDebuggerUrl } = await connect.Version({ host: '127.0.0.1', port });
    const connection = new Connection(await connect({ target: webSocketDebuggerUrl, local: true }));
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

  private constructor(client: CDP.Client) {
    this.#client = client;
    client.on('disconnect', () => {
      this.isOpen = false;
    });
    client.on('event', ({ method, params, sessionId }) => this.#route(method, params, sessionId));
  }

  #route(method: string, params: object, sessionId: string | undefined): void {
    if (method === 'Target.attachedToTarget') {
      const attached = params as Protocol.Target.AttachedToTargetEvent;
      const onPage = this.#contexts.get(attached.targetInfo.browserContextId ?? '')?.onPage;
      if (onPage) onPage(attached);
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
  }

  /** `handlers` get the browser's own events, for all contexts. Returns a function that stops watching. */
  watchContext(contextId: string, onPage: OnPage, handlers: EventHandlers): () => void {
    this.#contexts.set(contextId, { onPage, handlers });
    return () => this.#contexts.delete(contextId);
  }

  send<Name extends Command>(name: Name, params: Params<Name>, sessionId?: string): Promise<Result<Name>> {
    const send = this.#client.send.bind(this.#client) as (...args: unknown[]) => Promise<Result<Name>>;
    return new Promise((resolve, reject) => {
      const silence = new DeviceLost(`the browser did not answer for ${longestSilenceMs / 1000} s`);
      const timer = setTimeout(reject, longestSilenceMs, silence).unref();
      send(name, params ?? {}, sessionId)
        .then(resolve, (cause: Error) =>
          reject(
            'response' in cause ? new Rejected(cause.message) : new DeviceLost('the browser has closed', { cause }),
          ),
        )
        .finally(() => clearTimeout(timer));
    });
  }

  async close(): Promise<void> {
    if (this.isOpen) await this.#client.close();
    this.isOpen = false;
  }
}
