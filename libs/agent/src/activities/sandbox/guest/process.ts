// Timers, `process` and `console`. They come first, because the libraries look for them as they load.
import { begin, later, refuse, ruleOn } from './host.ts';

type Callback = (...args: unknown[]) => unknown;

const running = new Map<object, () => void>();
const startedAtMs = Date.now();
const nothing = (): void => undefined;

function clear(timer: object): void {
  running.get(timer)?.();
  running.delete(timer);
}

function start(isRepeated: boolean, callback: Callback, ms = 0, ...args: unknown[]): object {
  const timer = { ref: () => timer, unref: () => timer };
  const wait = (): unknown => later('sleep', ms).then(ring).catch(ruleOn);
  function ring(): void {
    if (!running.has(timer)) return;
    if (isRepeated) wait();
    else clear(timer);
    callback(...args);
  }
  running.set(timer, isRepeated ? nothing : begin(Date.now() + Number(ms)));
  wait();
  return timer;
}

const soon = (callback: Callback, ...args: unknown[]): void =>
  void Promise.resolve()
    .then(() => void callback(...args))
    .catch(ruleOn);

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
