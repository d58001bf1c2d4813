import type { Target } from '@qa-agent/proto';
import { DeviceLost, dispatcherOver, type OpenOptions } from '../../device/index.ts';
import { openBidiDriver } from '../bidi/driver.ts';
import { BidiSocket } from '../bidi/socket.ts';
import type { PageDriver } from '../page-driver.ts';
import { openClassicDriver } from './classic-driver.ts';
import { firstLineOf, startFirefox, startOnGrid, type WebDriverSession } from './session.ts';

interface Browser {
  session: WebDriverSession;
  socket?: BidiSocket;
}

/** Firefox and grids. A browser serves one device at a time. A local one is then reused, and a grid's is handed back. */
export class WebDriverBrowsers {
  #closed = false;
  readonly #headed: boolean;
  readonly #all = new Set<Promise<Browser>>();
  /** A target with a proxy needs a Firefox that was started for one. */
  readonly #idle: Record<'plain' | 'proxied', Promise<Browser>[]> = { plain: [], proxied: [] };

  constructor(headed: boolean) {
    this.#headed = headed;
  }

  async open(target: Target, options: OpenOptions): Promise<PageDriver> {
    const idle = this.#idle[target.proxy ? 'proxied' : 'plain'];
    const reused = target.gridUrl ? undefined : idle.pop();
    const started = reused ?? this.#start(target, options);
    this.#all.add(started);
    try {
      const { session, socket } = await started;
      const driver = socket
        ? await openBidiDriver(socket, session.isLocal, target, options)
        : await openClassicDriver(session, target, options);
      const close = async (): Promise<void> => {
        await driver.close().catch(async (error: unknown) => {
          await this.#end(started);
          throw error;
        });
        if (session.isLocal && socket?.isOpen) idle.push(started);
        else await this.#end(started);
      };
      return { ...driver, close };
    } catch (cause) {
      await this.#end(started);
      if (reused && !this.#closed) return this.open(target, options);
      throw cause instanceof DeviceLost
        ? cause
        : new DeviceLost(`the browser could not be set up (${firstLineOf(cause)})`);
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#all].map((started) => this.#end(started)));
  }

  async #start(target: Target, { tunnel }: OpenOptions): Promise<Browser> {
    const dispatcher = tunnel && target.gridUrl ? await dispatcherOver(tunnel) : undefined;
    const session = await (target.gridUrl
      ? startOnGrid(target, dispatcher)
      : startFirefox(this.#headed, Boolean(target.proxy)));
    try {
      return { session, socket: session.socketUrl ? await BidiSocket.open(session.socketUrl, dispatcher) : undefined };
    } catch (error) {
      await session.end();
      throw error;
    }
  }

  async #end(started: Promise<Browser>): Promise<void> {
    if (!this.#all.delete(started)) return;
    const browser = await started.catch(() => undefined);
    browser?.socket?.close();
    await browser?.session.end();
  }
}
