import { setMaxListeners } from 'node:events';
import { exitCodes } from './exit.ts';

// A terminal and npm may each pass on one Ctrl-C.
const sameKeystrokeMs = 1000;

/** Aborts at the first Ctrl-C, so that clean-up can run, and exits at the second. */
export function watchForInterruption(): AbortSignal {
  const controller = new AbortController();
  let interruptedAtMs: number | undefined;
  const interrupt = (): void => {
    if (interruptedAtMs === undefined)
      process.stderr.write('\nStopping after teardown. Press Ctrl-C again to stop at once.\n');
    interruptedAtMs ??= Date.now();
    if (Date.now() - interruptedAtMs > sameKeystrokeMs) process.exit(exitCodes.inconclusive);
    controller.abort();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);
  return controller.signal;
}

/** Ends a measurement at Ctrl-C or at `stop`. Its reason is the error to report, since half a measurement is no result. */
export function watchMeasurement(): { signal: AbortSignal; stop(why: Error): void } {
  const ending = new AbortController();
  watchForInterruption().addEventListener('abort', () => ending.abort(new Error('The evaluation was interrupted.')));
  setMaxListeners(0, ending.signal);
  return { signal: ending.signal, stop: (why) => ending.abort(why) };
}
