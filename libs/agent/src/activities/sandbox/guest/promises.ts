// QuickJS does not report a rejection that nothing handles, such as a failed assertion in `rows.forEach(async …)`.
// So each promise is watched. Checks are compiled with their async functions as plain promises, which brings those here too.
type Reactions = Parameters<Promise<unknown>['then']>;

const { then } = Promise.prototype;
const handled = new WeakSet<object>();
const unhandled = new Map<object, unknown>();
let isWatching = false;

function watch(promise: Promise<unknown>): Promise<unknown> {
  // Watching makes a promise too.
  if (isWatching) return promise;
  isWatching = true;
  try {
    then.call(promise, undefined, (error) => handled.has(promise) || unhandled.set(promise, error));
  } finally {
    isWatching = false;
  }
  return promise;
}

const WatchedPromise = new Proxy(Promise, {
  construct: (target, args, subclass) => watch(Reflect.construct(target, args, subclass)),
});

function notingThen(this: Promise<unknown>, ...reactions: Reactions): Promise<unknown> {
  handled.add(this);
  unhandled.delete(this);
  return then.apply(this, reactions);
}

// With another constructor than the engine's own, `await` calls `then` as well.
Reflect.defineProperty(Promise.prototype, 'constructor', { value: WatchedPromise });
Reflect.defineProperty(Promise.prototype, 'then', { value: notingThen });
Object.assign(globalThis, { Promise: WatchedPromise });

export function throwUnhandled(): void {
  for (const error of unhandled.values()) throw error;
}
