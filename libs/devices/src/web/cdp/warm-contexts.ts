// Opens the next test's context while this one runs, unless the last two tests have wanted different kinds.
import { isDeepStrictEqual } from 'node:util';
import type { Target } from '@qa-agent/proto';
import type { OpenOptions } from '../../device/index.ts';
import type { PageDriver } from '../page-driver.ts';
import type { Connection } from './connection.ts';
import { openCdpDriver } from './driver.ts';

// Late enough to leave the processor to the first page of the test that has just begun.
const warmAfterMs = 300;
const keptForMs = 60_000;

export class WarmContexts {
  readonly #patienceMs: number;
  readonly #isHeaded: boolean;
  #last: { connection: Connection; target: Target } | undefined;
  #spare: Promise<PageDriver | undefined> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(patienceMs: number, isHeaded: boolean) {
    this.#patienceMs = patienceMs;
    this.#isHeaded = isHeaded;
  }

  async take(connection: Connection, target: Target, options: OpenOptions): Promise<PageDriver> {
    const open = (): Promise<PageDriver> => openCdpDriver(connection, target, options, this.#patienceMs);
    // A spare would be a window in front of the test.
    if (options.recordVideo || this.#isHeaded) return open();
    const isRepeat =
      !this.#last || (this.#last.connection === connection && isDeepStrictEqual(this.#last.target, target));
    this.#last = { connection, target };
    if (!isRepeat) return (await Promise.all([open(), this.discard()]))[0];

    const spare = this.#claim();
    this.#timer = setTimeout(() => {
      this.#spare = open().catch(() => undefined);
      this.#timer = setTimeout(() => this.discard(), keptForMs).unref();
    }, warmAfterMs).unref();
    const driver = await spare;
    // Its process may have been killed while it waited.
    if (await driver?.call([], 'nextFrame').catch(() => false)) return driver as PageDriver;
    await driver?.close().catch(() => undefined);
    return open();
  }

  async discard(): Promise<void> {
    await (await this.#claim())?.close().catch(() => undefined);
  }

  #claim(): Promise<PageDriver | undefined> | undefined {
    const spare = this.#spare;
    clearTimeout(this.#timer);
    this.#spare = undefined;
    return spare;
  }
}
