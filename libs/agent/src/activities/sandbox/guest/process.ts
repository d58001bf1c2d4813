// Timers, `process` and `console`. They come first, because the libraries look for them as they load.
import { later, messageOf, refuse, rule } from './host.ts';

type Callback = (...args: unknown[]) => unknown;

const running = new Set<object>();
const startedAtMs = Date.now();
const nothing = (): void => undefined;
const crash = (error: unknown): void => rule('broke', messageOf(error));

function start(isRepeated: boolean, callback: Callback, ms = 0, ...args: unknown[]): object {
  const timer = { ref: () => timer, unref: () => timer };
  const wait = (): unknown => later('sleep', ms).then(ring).catch(crash);
  function ring(): void {
    if (!running.has(timer)) return;
    if (isRepeated) wait();
    else running.delete(timer);
    callback(...args);
  }
  running.add(timer);
  wait();
  return timer;
}

const clear = (timer: object): void => void running.delete(timer);
const soon = (callback: Callback, ...args: unknown[]): void =>
  void Promise.resolve()
    .then(() => void callback(...args))
    .catch(crash);

export const timers = {
  setTimeout: start.bind(undefined, false),
  setInterval: start.bind(undefined, true),
  setImmediate: (callback: Callback, ...args: unknown[]): object => start(false, callback, 0, ...args),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
};

Object.assign(globalThis, timers, {
  global: globalThis,
  queueMicrotask: soon,
  performance: { now: (): number => Date.now() - startedAtMs },
  console: new Proxy({}, { get: () => nothing }),
  process: {
    env: {},
    argv: [],
    versions: {},
    version: '',
    platform: 'linux',
    cwd: (): string => '/',
    nextTick: soon,
    emitWarning: nothing,
    on: nothing,
    stdout: { write: nothing },
    stderr: { write: nothing },
    exit: (): never => refuse('process.exit'),
  },
});
