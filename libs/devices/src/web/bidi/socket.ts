import { EventEmitter, once } from 'node:events';
import type { Dispatcher, WebSocket } from 'undici';
import { DeviceLost } from '../../device/index.ts';

/** The browser turned a command down. */
export class Refusal extends Error {}

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: string;
  message?: string;
}

const longestSilenceMs = 60_000;

/** A WebDriver BiDi connection. Events are emitted under their method's name. */
export class BidiSocket extends EventEmitter {
  isOpen = true;
  readonly #socket: WebSocket;
  readonly #waiting = new Map<number, (message: Message | DeviceLost) => void>();
  #lastId = 0;

  static async open(url: string, dispatcher?: Dispatcher): Promise<BidiSocket> {
    const { WebSocket } = await import('undici');
    const socket = new WebSocket(url, { dispatcher });
    const signal = AbortSignal.timeout(longestSilenceMs);
    const [event] = await Promise.race([once(socket, 'open', { signal }), once(socket, 'close')]).catch(() => []);
    if (event?.type !== 'open') throw new DeviceLost('the WebDriver BiDi socket that the browser offered did not open');
    return new BidiSocket(socket);
  }

  private constructor(socket: WebSocket) {
    super();
    this.setMaxListeners(0);
    this.#socket = socket;
    socket.addEventListener('message', ({ data }) => {
      const message: Message = JSON.parse(data);
      if (message.id) this.#waiting.get(message.id)?.(message);
      else if (message.method) this.emit(message.method, message.params);
    });
    socket.addEventListener('close', () => this.close());
  }

  send<Result = unknown>(method: string, params: object): Promise<Result> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      const settle = (reply: Message | DeviceLost): void => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (reply instanceof DeviceLost) reject(reply);
        else if (reply.error) reject(new Refusal(`${reply.error}: ${reply.message}`));
        else resolve(reply.result as Result);
      };
      const timer = setTimeout(
        () => settle(new DeviceLost(`the page did not answer for ${longestSilenceMs / 1000} s`)),
        longestSilenceMs,
      ).unref();
      this.#waiting.set(id, settle);
      if (this.isOpen) this.#socket.send(JSON.stringify({ id, method, params }));
      else this.close();
    });
  }

  /** Undefined if the command was turned down. */
  async attempt<Result = unknown>(method: string, params: object): Promise<Result | undefined> {
    try {
      return await this.send<Result>(method, params);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  /** For replies to events, which nobody waits for. */
  tell<Result = unknown>(method: string, params: object): Promise<Result | undefined> {
    return this.send<Result>(method, params).catch(() => undefined);
  }

  close(): void {
    this.isOpen = false;
    for (const settle of this.#waiting.values()) settle(new DeviceLost('the browser has closed'));
    this.#socket.close();
  }
}
