// The DOM as it is drawn: shadow roots in place of their hosts' children, and slotted nodes inside their slots.
import { shadowRootOf } from './hooks.ts';

export function childrenOf(element: Element): Node[] {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open) {
    return [...element.children].filter((child) => child.localName === 'summary');
  }
  return [...(shadowRootOf(element) ?? element).childNodes];
}

export function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? element.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

export function* selfAndAncestors(element: Element): Generator<Element> {
  for (let current: Element | undefined = element; current; current = parentOf(current)) yield current;
}

export function contains(outer: Element, inner: Element): boolean {
  if (outer.contains(inner)) return true;
  for (const ancestor of selfAndAncestors(inner)) if (ancestor === outer) return true;
  return false;
}

function deepest(pick: (root: DocumentOrShadowRoot) => Element | null): Element | undefined {
  let found = pick(document);
  while (found) {
    const root = shadowRootOf(found);
    const inner = root && pick(root);
    if (!inner || inner === found) return found;
    found = inner;
  }
  return undefined;
}

export function elementAt(x: number, y: number): Element | undefined {
  return deepest((root) => root.elementFromPoint(x, y));
}

export function focusedElement(): Element | undefined {
  return deepest((root) => root.activeElement);
}
