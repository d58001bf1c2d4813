// What can only be known by watching from the start: listeners, closed shadow roots, input and what follows it unseen.

export const pointerListeners = new WeakSet<EventTarget>();
export const wheelListeners = new WeakSet<EventTarget>();
export const fieldListeners = new WeakSet<EventTarget>();
export const editedFields = new WeakSet<EventTarget>();
export const ownTimers = new Set<unknown>();
export const requestFrame: typeof window.requestAnimationFrame = window.requestAnimationFrame.bind(window);
export const input = { count: 0, gestures: 0, atMs: Number.NEGATIVE_INFINITY, editedAtMs: Number.NEGATIVE_INFINITY };
export const sinceGesture = { wroteStorage: false, refusedForm: false };

const setTimer = window.setTimeout.bind(window);
const shadowRoots = new WeakMap<Element, ShadowRoot>();
const everyShadowRoot = new Set<WeakRef<ShadowRoot>>();
const shadowRootWatchers: ((root: ShadowRoot) => void)[] = [];
const pointerEvents = new Set(['click', 'dblclick', 'mousedown', 'mouseup', 'pointerdown', 'pointerup']);
const fieldEvents = new Set(['input', 'change', 'submit']);
let noteUnseenChange = (): void => undefined;

export function startTimer(callback: (value?: undefined) => unknown, delayMs = 0): void {
  const id = setTimer(() => {
    ownTimers.delete(id);
    callback();
  }, delayMs);
  ownTimers.add(id);
}

function noteShadowRoot(host: Element, root: ShadowRoot): void {
  shadowRoots.set(host, root);
  everyShadowRoot.add(new WeakRef(root));
  for (const watcher of shadowRootWatchers) watcher(root);
}

export function shadowRootOf(element: Element): ShadowRoot | undefined {
  // One that the markup declares is attached by no script.
  if (element.shadowRoot && !shadowRoots.has(element)) noteShadowRoot(element, element.shadowRoot);
  return shadowRoots.get(element);
}

/** In the document and all of its shadow roots. */
export function* queryEverywhere(selector: string): Generator<Element> {
  yield* document.querySelectorAll(selector);
  for (const held of everyShadowRoot) {
    const root = held.deref();
    if (!root) everyShadowRoot.delete(held);
    else if (root.isConnected) yield* root.querySelectorAll(selector);
  }
}

/** For a new pointer listener or style rule, which changes the view tree and not the DOM. */
export function onUnseenChange(watcher: () => void): void {
  noteUnseenChange = watcher;
}

export function onShadowRoot(watcher: (root: ShadowRoot) => void): void {
  shadowRootWatchers.push(watcher);
}

export function noteInput(isPress = false): void {
  input.count++;
  input.atMs = performance.now();
  if (!isPress) input.editedAtMs = input.atMs;
}

/** A proxy keeps the native function's name, length and source text. */
export function around<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  wrapper: (call: (args: unknown[]) => unknown, args: unknown[], self: unknown) => unknown,
): void {
  owner[name] = new Proxy(owner[name] as () => unknown, {
    apply: (native: () => unknown, self: unknown, args: unknown[]): unknown =>
      wrapper((given) => Reflect.apply(native, self, given), args, self),
  }) as Owner[keyof Owner];
}

function after<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  notice: (self: unknown, args: unknown[], result: unknown) => void,
): void {
  around(owner, name, (call, args, self) => {
    const result = call(args);
    notice(self, args, result);
    return result;
  });
}

function noteGesture({ isTrusted }: Event): void {
  if (!isTrusted) return;
  input.gestures++;
  sinceGesture.wroteStorage = sinceGesture.refusedForm = false;
}

export function installHooks(): void {
  for (const type of ['pointerdown', 'pointerup', 'keydown', 'input']) {
    window.addEventListener(type, (event) => event.isTrusted && noteInput(type.startsWith('pointer')), true);
  }
  after(EventTarget.prototype, 'addEventListener', (self, [type]) => {
    if (!(self instanceof Element)) return;
    if (type === 'wheel') wheelListeners.add(self);
    if (fieldEvents.has(String(type))) fieldListeners.add(self);
    if (!pointerEvents.has(String(type))) return;
    pointerListeners.add(self);
    noteUnseenChange();
  });
  for (const name of ['insertRule', 'deleteRule', 'replaceSync'] as const)
    after(CSSStyleSheet.prototype, name, () => noteUnseenChange());
  after(Element.prototype, 'attachShadow', (self, _, root) => noteShadowRoot(self as Element, root as ShadowRoot));
  for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, noteGesture, true);
  window.addEventListener('invalid', () => Object.assign(sinceGesture, { refusedForm: true }), true);
  const noteStorage = (): void => void Object.assign(sinceGesture, { wroteStorage: true });
  for (const name of ['setItem', 'removeItem', 'clear'] as const) after(Storage.prototype, name, noteStorage);
  for (const name of ['put', 'add', 'delete'] as const) after(IDBObjectStore.prototype, name, noteStorage);
}
