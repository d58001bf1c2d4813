// Tells the timers that an input started from those that run anyway, and marks the requests that the latter send.
import { readableReply, unpromptedMark } from './api.ts';
import { around, input, ownTimers, startTimer } from './hooks.ts';

// A timer or request this soon after input, or a timer this soon after that request's reply, is taken to be its consequence.
const consequenceMs = 100;
const longestAwaitedTimerMs = 2000;
// An HTTP client passes a request through a chain of promises before it is sent.
const longestPromiseChain = 30;

const timersDueAtMs = new Map<unknown, number>();
const queueTask = window.queueMicrotask.bind(window);
let unpromptedTasks = 0;
let runningDelayMs = 0;
let repliedAtMs = Number.NEGATIVE_INFINITY;

export function pendingTimers(): number {
  const now = performance.now();
  for (const [id, dueAtMs] of timersDueAtMs) if (dueAtMs + 20 < now) timersDueAtMs.delete(id);
  return timersDueAtMs.size;
}

/** Answers whether there were any. */
export async function passTimers(withinMs: number): Promise<boolean> {
  const now = performance.now();
  const delays = [...timersDueAtMs.values()].map((dueAtMs) => dueAtMs - now).filter((ms) => ms > -20 && ms <= withinMs);
  if (delays.length > 0) await new Promise((resolve) => startTimer(resolve, Math.max(...delays, 0) + 5));
  return delays.length > 0;
}

/** Microtasks all run before the next task does, so the mark never reaches another cause's request. */
function markThisTask(): void {
  unpromptedTasks++;
  const countDown = (left: number): void => (left > 0 ? queueTask(() => countDown(left - 1)) : void unpromptedTasks--);
  countDown(longestPromiseChain);
}

function watchTimer(call: (args: unknown[]) => unknown, [callback, ...rest]: unknown[], causeAtMs: number): unknown {
  if (typeof callback !== 'function') return call([callback, ...rest]);
  const [now, delayMs] = [performance.now(), Number(rest[0]) || 0];
  const isConsequence = now - causeAtMs < consequenceMs;
  // A debounce that fires early sets itself again for what is left, where a loop keeps its pace.
  const isAwaited = (isConsequence && delayMs <= longestAwaitedTimerMs) || delayMs < runningDelayMs;
  let setDuring = input.gestures;
  const id = call([
    function (this: unknown, ...args: unknown[]): unknown {
      if (setDuring !== input.gestures) markThisTask();
      else if (isAwaited) runningDelayMs = delayMs;
      // Some libraries debounce with an interval that they clear, so only its later turns are nobody's doing.
      setDuring = -1;
      try {
        return Reflect.apply(callback, this, args);
      } finally {
        runningDelayMs = 0;
      }
    },
    ...rest,
  ]);
  if (isAwaited) timersDueAtMs.set(id, now + delayMs);
  return id;
}

const marker = { [unpromptedMark]: (send: () => unknown): unknown => send() };
const marked = (send: () => unknown): unknown => (unpromptedTasks > 0 ? marker[unpromptedMark](send) : send());

/** The browser shows a reply only once it has been read, and a refusal can hide in one that the page ignores. */
function drained(response: Response): Response {
  if (readableReply.test(response.headers.get('content-type') ?? ''))
    response
      .clone()
      .body?.pipeTo(new WritableStream())
      .catch(() => undefined);
  return response;
}

/** For a request that is about to leave. */
function replyWatcher(): () => void {
  const { gestures, atMs } = input;
  const isConsequence = unpromptedTasks === 0 && performance.now() - atMs < consequenceMs;
  return () => {
    if (isConsequence && gestures === input.gestures) repliedAtMs = performance.now();
  };
}

export function watchTimers(): void {
  around(window, 'setTimeout', (call, args) => watchTimer(call, args, Math.max(input.atMs, repliedAtMs)));
  // An interval may debounce an edit, but one that a press starts is a clock or a slideshow.
  around(window, 'setInterval', (call, args) => watchTimer(call, args, input.editedAtMs));
  for (const name of ['clearTimeout', 'clearInterval'] as const)
    around(window, name, (call, args) => {
      timersDueAtMs.delete(args[0]);
      // Some pages clear every id up to the newest.
      return ownTimers.has(args[0]) ? undefined : call(args);
    });
  around(window, 'fetch', (call, args) => {
    const noteReply = replyWatcher();
    return (marked(() => call(args)) as Promise<Response>).then((response) => {
      noteReply();
      return drained(response);
    });
  });
  around(XMLHttpRequest.prototype, 'send', (call, args, request) => {
    (request as XMLHttpRequest).addEventListener('readystatechange', replyWatcher());
    return marked(() => call(args));
  });
}
