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
let noteUnseenChange = (): void => undefined;

function noteShadowRoot(host: Element, root: ShadowRoot): void {
  shadowRoots.set(host, root);
  for (const watcher of shadowRootWatchers) watcher(root);
}

export function shadowRootOf(element: Element): ShadowRoot | undefined {
  // One that the markup declares is attached by no script.
  if (element.shadowRoot && !shadowRoots.has(element)) noteShadowRoot(element, element.shadowRoot);
  return shadowRoots.get(element);
}

/** For a new pointer listener or style rule, which changes the view tree and not the DOM. */
export function onUnseenChange(watcher: () => void): void {
  noteUnseenChange = watcher;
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
    if (!(self instanceof Element && pointerEvents.has(String(type)))) return;
    pointerListeners.add(self);
    noteUnseenChange();
  });
  for (const name of ['insertRule', 'deleteRule', 'replaceSync'] as const)
    after(CSSStyleSheet.prototype, name, () => noteUnseenChange());
  after(Element.prototype, 'attachShadow', (self, _, root) => noteShadowRoot(self as Element, root as ShadowRoot));
  after(window, 'setTimeout', (_, [, delay], id) => {
    const now = performance.now();
    const delayMs = Number(delay) || 0;
    if (now - input.atMs < consequenceMs && delayMs <= longestAwaitedTimerMs)
      timersDueAtMs.set(id as number, now + delayMs);
  });
  after(window, 'clearTimeout', (_, [id]) => timersDueAtMs.delete(id as number));
}
