import { setTimeout as sleep } from 'node:timers/promises';
import { log } from '../telemetry/index.ts';

/** Does a chore now, and again after each pause, whether or not it worked. Returns a function that stops it. */
export function repeat(chore: string, pauseMs: number, work: () => Promise<unknown>): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loop = (async (): Promise<void> => {
    while (!signal.aborted) {
      await work().catch((error: unknown) => log.warn({ chore, error }, 'a chore failed, and will be tried again'));
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return loop;
  };
}
