import { Affordance, type Element, Grouping, type Point, type Rect, type Screen } from '@qa-agent/proto';

export type Position = Pick<Point, 'x' | 'y'>;

/** Computes something once for each screen. Screens are never changed after they have been looked at. */
export function perScreen<Value>(compute: (screen: Screen) => Value): (screen: Screen) => Value {
  const computed = new WeakMap<Screen, Value>();
  return (screen) => {
    if (!computed.has(screen)) computed.set(screen, compute(screen));
    return computed.get(screen) as Value;
  };
}

export function elementAt(screen: Screen, index: number): Element {
  const element = screen.elements[index];
  if (!element) throw new RangeError(`the screen has no element ${index}`);
  return element;
}

const subtreeEnds = perScreen(({ elements }) => {
  const ends = elements.map((_, index) => index + 1);
  for (let index = elements.length - 1; index > 0; index--) {
    const parent = elements[index]?.parent ?? -1;
    if (parent >= 0) ends[parent] = Math.max(ends[parent] ?? 0, ends[index] ?? 0);
  }
  return ends;
});

/** One past the index of the last descendant. */
export function endOf(screen: Screen, index: number): number {
  return subtreeEnds(screen)[index] ?? index;
}

/** The element's index, then its descendants'. */
export function subtreeOf(screen: Screen, index: number): number[] {
  return Array.from({ length: endOf(screen, index) - index }, (_, offset) => index + offset);
}

export function childrenOf(screen: Screen, parent: number): number[] {
  const children: number[] = [];
  for (let at = parent + 1; at < endOf(screen, parent); at = endOf(screen, at)) children.push(at);
  return children;
}

export function isInside(screen: Screen, index: number, container: number): boolean {
  return index >= container && index < endOf(screen, container);
}

/** Nearest first. */
export function ancestorsOf(screen: Screen, index: number): number[] {
  const ancestors: number[] = [];
  for (let { parent } = elementAt(screen, index); parent >= 0; parent = elementAt(screen, parent).parent) {
    ancestors.push(parent);
  }
  return ancestors;
}

export function nearest(screen: Screen, index: number, grouping: Grouping): number | undefined {
  return [index, ...ancestorsOf(screen, index)].find((at) => elementAt(screen, at).grouping === grouping);
}

export function indexesWhere(screen: Screen, test: (element: Element, index: number) => unknown): number[] {
  const indexes: number[] = [];
  screen.elements.forEach((element, index) => {
    if (test(element, index)) indexes.push(index);
  });
  return indexes;
}

export function isControl({ accepts }: Element): boolean {
  return accepts.some((affordance) => affordance !== Affordance.SCROLLABLE);
}

export function labelOf({ name, text, placeholder }: Element): string {
  return name || text || placeholder;
}

/** Whether a text is what a control inside the container says, such as the Close of a dialog's button. */
function labelsControl(screen: Screen, at: number, container: number): boolean {
  return ancestorsOf(screen, at).some((outer) => {
    const control = elementAt(screen, outer);
    return (
      outer > container &&
      (control.role === 'button' || (isControl(control) && control.text === elementAt(screen, at).text))
    );
  });
}

/** The best name for a container first: its own, else its first heading, else its first text. Then others that fit. */
export function titlesOf(screen: Screen, index: number): [string, ...string[]] {
  const container = elementAt(screen, index);
  if (container.name) return [container.name];
  const parts = screen.elements.slice(index + 1, Math.min(endOf(screen, index), index + 20));
  const isOwnHeading = (part: Element, offset: number): boolean =>
    part.role === 'heading' && (nearest(screen, index + 1 + offset, Grouping.ITEM) ?? index) <= index;
  const heading = parts.find(isOwnHeading);
  if (heading) return [heading.text];
  const isProse = ({ role, text }: Element, offset: number): boolean => {
    const at = index + 1 + offset;
    const onlyHoldsButton =
      endOf(screen, at) > at + 1 && parts[offset + 1]?.role === 'button' && parts[offset + 1]?.text === text;
    return role === 'text' && !onlyHoldsButton && !labelsControl(screen, at, index);
  };
  // Stored memory may know a container by its very first text.
  return [parts.find(isProse)?.text ?? '', parts.find(({ role }) => role === 'text')?.text ?? ''];
}

export const titleOf = (screen: Screen, index: number): string => titlesOf(screen, index)[0];

export function centreOf(bounds: Rect | undefined): Position {
  const { x = 0, y = 0, width = 0, height = 0 } = bounds ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

export function holdsPoint(bounds: Rect | undefined, point: Position, margin = 0): boolean {
  const centre = centreOf(bounds);
  const { width = 0, height = 0 } = bounds ?? {};
  return Math.abs(point.x - centre.x) <= width / 2 + margin && Math.abs(point.y - centre.y) <= height / 2 + margin;
}

export function onOneLine(a: Rect | undefined, b: Rect | undefined): boolean {
  return Math.abs(centreOf(a).y - centreOf(b).y) < Math.max(a?.height ?? 0, b?.height ?? 0) / 2;
}

/** Those of the ascending `indexes` from `start` up to `end`, found without reading the rest. */
export function indexesBetween(indexes: number[], start: number, end: number): number[] {
  const firstFrom = (wanted: number): number => {
    let [low, high] = [0, indexes.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((indexes[middle] ?? 0) < wanted) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return indexes.slice(firstFrom(start), firstFrom(end));
}

/** For each element, the last one before it that passes the test, or -1. */
export function lastBefore(test: (element: Element) => unknown): (screen: Screen) => number[] {
  return perScreen(({ elements }) => {
    let last = -1;
    return [...elements, undefined].map((element, index) => {
      const before = last;
      if (element && test(element)) last = index;
      return before;
    });
  });
}
