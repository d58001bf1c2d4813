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
