// Starts the next test's context while this one runs, unless the last two tests have wanted different proxies.
import { isDeepStrictEqual } from 'node:util';
import { type BlankContext, type ContextProxy, openBlankContext } from './blank-context.ts';
import type { Connection } from './connection.ts';

// Late enough to leave the processor to the first page of the test that has just begun.
const warmAfterMs = 300;
const keptForMs = 60_000;

async function openWarm(connection: Connection, proxy: ContextProxy): Promise<BlankContext> {
  const blank = await openBlankContext(connection, proxy);
  // A tab's script engine starts with its first expression.
  for (const { sessionId } of blank.tabs) {
    connection.send('Runtime.runIfWaitingForDebugger', undefined, sessionId).catch(() => undefined);
    connection.send('Runtime.evaluate', { expression: '0' }, sessionId).catch(() => undefined);
  }
  return blank;
}

export class WarmContexts {
  #last: { connection: Connection; proxy: ContextProxy } | undefined;
  #spare: Promise<BlankContext | undefined> | undefined;
  #timer: NodeJS.Timeout | undefined;

  async take(connection: Connection, proxy: ContextProxy): Promise<BlankContext> {
    const isRepeat =
      !this.#last || (this.#last.connection === connection && isDeepStrictEqual(this.#last.proxy, proxy));
    this.#last = { connection, proxy };
    if (!isRepeat) return (await Promise.all([openBlankContext(connection, proxy), this.discard()]))[0];

    const claimed = this.#claim();
    this.#timer = setTimeout(() => {
      this.#spare = openWarm(connection, proxy).catch(() => undefined);
      this.#timer = setTimeout(() => this.discard(), keptForMs).unref();
    }, warmAfterMs).unref();
    const spare = await claimed;
    // Its process may have been killed while it waited.
    if (spare && !spare.hasCrashed) return spare;
    await spare?.close().catch(() => undefined);
    return openBlankContext(connection, proxy);
  }

  async discard(): Promise<void> {
    await (await this.#claim())?.close().catch(() => undefined);
  }

  #claim(): Promise<BlankContext | undefined> | undefined {
    const spare = this.#spare;
    clearTimeout(this.#timer);
    this.#spare = undefined;
    return spare;
  }
}
