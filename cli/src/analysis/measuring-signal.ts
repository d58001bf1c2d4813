import { setMaxListeners } from 'node:events';
import { watchForInterruption } from '../interruption.ts';

/** Ends a measurement at Ctrl-C or at `stop`. Its reason is the error to report, since half a measurement is no result. */
export function watchMeasurement(): { signal: AbortSignal; stop(why: Error): void } {
  const ending = new AbortController();
  watchForInterruption().addEventListener('abort', () => ending.abort(new Error('The evaluation was interrupted.')));
  setMaxListeners(0, ending.signal);
  return { signal: ending.signal, stop: (why) => ending.abort(why) };
}
