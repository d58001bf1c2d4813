// Taken before the page can replace Math.random with a seeded one.
export const documentId: string = Math.random().toString(36).slice(2, 8);

const refs = new WeakMap<Node, string>();
let observed = new Map<string, Element>();
let count = 0;

export function forgetObserved(): void {
  observed = new Map();
}

/** `identity` is the node whose life the ref shares: an element, or the first text node of a run inside `element`. */
export function refOf(identity: Node, element: Element): string {
  const ref = refs.get(identity) ?? `${documentId}.${count++}`;
  refs.set(identity, ref);
  observed.set(ref, element);
  return ref;
}

export function nodeOf(ref: string): Element | undefined {
  const element = observed.get(ref);
  return element?.isConnected ? element : undefined;
}
