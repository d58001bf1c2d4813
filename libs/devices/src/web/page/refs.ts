// Taken before the page can replace Math.random with a seeded one.
export const documentId: string = Math.random().toString(36).slice(2, 8);

const refs = new WeakMap<Node, string>();
let observed = new Map<string, { element: Element; identity: Node }>();
let count = 0;

export function forgetObserved(): void {
  observed = new Map();
}

/** `identity` is the node whose life the ref shares: an element, or the first text node of a run inside `element`. */
export function refOf(identity: Node, element: Element): string {
  const ref = refs.get(identity) ?? `${documentId}.${count++}`;
  refs.set(identity, ref);
  observed.set(ref, { element, identity });
  return ref;
}

export function nodeOf(ref: string): Element | undefined {
  const element = observed.get(ref)?.element;
  return element?.isConnected ? element : undefined;
}

/** What takes the focus and the value: the real input of a control that the page draws itself. */
export function controlOf(ref: string): Element | undefined {
  const identity = observed.get(ref)?.identity;
  if (!(identity instanceof Element)) return nodeOf(ref);
  return identity.isConnected ? identity : undefined;
}
