// What can only be known by watching from the start: listeners, closed shadow roots, timers and input.

export const pointerListeners = new WeakSet<EventTarget>();
export const editedFields = new WeakSet<EventTarget>();
export const startTimer: typeof window.setTimeout = window.setTimeout.bind(window);
export const requestFrame: typeof window.requestAnimationFrame = window.requestAnimationFrame.bind(window);
export const input = { count: 0, atMs: Number.NEGATIVE_INFINITY };

const shadowRoots = new WeakMap<Element, ShadowRoot>();
const shadowRootWatchers: ((root: ShadowRoot) => void)[] = [];
const pointerEvents = new Set(['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
const timersDueAtMs = new Map<number, number>();
// A timer set this soon after input is taken to be its consequence.
const consequenceMs = 100;
const longestAwaitedTimerMs = 2000;

export function shadowRootOf(element: Element): ShadowRoot | undefined {
  return element.shadowRoot ?? shadowRoots.get(element);
}

export function onShadowRoot(watcher: (root: ShadowRoot) => void): void {
  shadowRootWatchers.push(watcher);
}

export function pendingTimers(): number {
  const now = performance.now();
  for (const [id, dueAtMs] of timersDueAtMs) if (dueAtMs + 20 < now) timersDueAtMs.delete(id);
  return timersDueAtMs.size;
}

export function noteInput(): void {
  input.count++;
  input.atMs = performance.now();
}

// A proxy keeps the native function's name, length and source text.
function after<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  notice: (self: unknown, args: unknown[], result: unknown) => void,
): void {
  owner[name] = new Proxy(owner[name] as () => unknown, {
    apply(native: () => unknown, self: unknown, args: unknown[]): unknown {
      const result: unknown = Reflect.apply(native, self, args);
      notice(self, args, result);
      return result;
    },
  }) as Owner[keyof Owner];
}

export function installHooks(): void {
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'input']) {
    window.addEventListener(type, (event) => event.isTrusted && noteInput(), true);
  }
  after(EventTarget.prototype, 'addEventListener', (self, [type]) => {
    if (self instanceof Element && pointerEvents.has(String(type))) pointerListeners.add(self);
  });
  after(Element.prototype, 'attachShadow', (self, _, root) => {
    shadowRoots.set(self as Element, root as ShadowRoot);
    for (const watcher of shadowRootWatchers) watcher(root as ShadowRoot);
  });
  after(window, 'setTimeout', (_, [, delay], id) => {
    const now = performance.now();
    const delayMs = Number(delay) || 0;
    if (now - input.atMs < consequenceMs && delayMs <= longestAwaitedTimerMs)
      timersDueAtMs.set(id as number, now + delayMs);
  });
  after(window, 'clearTimeout', (_, [id]) => timersDueAtMs.delete(id as number));
}
