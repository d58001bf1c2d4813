// Copies of a screen with one thing changed.
import { create } from '@bufbuild/protobuf';
import { type Element, ElementSchema, type Rect, type Screen } from '@qa-agent/proto';
import type { List } from '../lists/list.ts';
import { ancestorsOf, elementAt, endOf, isInside } from '../tree.ts';

const moved = (element: Element, dx: number, dy: number): Element =>
  element.bounds
    ? { ...element, bounds: { ...element.bounds, x: element.bounds.x + dx, y: element.bounds.y + dy } }
    : element;

/** In the element, and in those around it that repeat its text. */
export function withText(screen: Screen, at: number, from: string, to: string): Screen {
  const swap = (text: string): string => text.replace(from, () => to);
  const touched = new Set([at, ...ancestorsOf(screen, at)]);
  const elements = screen.elements.map((element, index) =>
    touched.has(index) || isInside(screen, index, at)
      ? { ...element, text: swap(element.text), name: swap(element.name), value: swap(element.value) }
      : element,
  );
  return { ...screen, elements };
}

export function withToggled(screen: Screen, at: number): Screen {
  const element = elementAt(screen, at);
  return { ...screen, elements: screen.elements.with(at, { ...element, checked: !element.checked }) };
}

export function without(screen: Screen, at: number): Screen {
  const size = endOf(screen, at) - at;
  const { text } = elementAt(screen, at);
  const elements = (text ? withText(screen, at, text, '') : screen).elements
    .toSpliced(at, size)
    .map((element) => (element.parent >= at ? { ...element, parent: element.parent - size } : element));
  return { ...screen, elements };
}

export function withSwapped(screen: Screen, a: number, b: number): Screen {
  const [first, second] = [a, b].map((at) => elementAt(screen, at).bounds) as [Rect, Rect];
  const [dx, dy] = [second.x - first.x, second.y - first.y];
  // The later row keeps its end, so that rows of other heights do not overlap their neighbours.
  const slack = dy > 0 ? second.height - first.height : 0;
  const elements = screen.elements.map((element, at) => {
    if (isInside(screen, at, a)) return moved(element, dx, dy + slack);
    return isInside(screen, at, b) ? moved(element, -dx, -dy) : element;
  });
  return { ...screen, elements };
}

/** Adds a row of `source` below the list's rows. Gives the new screen, and the row's index in it. */
export function withRow(screen: Screen, { rows }: List, source: Screen, row: number): [Screen, number] {
  const last = rows.reduce((latest, { at }) => Math.max(latest, at), 0);
  const [start, end] = [endOf(screen, last), endOf(source, row)];
  const boxes = rows.flatMap(({ at }) => elementAt(screen, at).bounds ?? []);
  const bottom = boxes.reduce((lowest, { y, height }) => Math.max(lowest, y + height), -Infinity);
  const dy = bottom - (elementAt(source, row).bounds?.y ?? 0);
  const copy = source.elements.slice(row, end).map((element, offset) => ({
    ...moved(element, 0, dy),
    parent: offset === 0 ? elementAt(screen, last).parent : element.parent - row + start,
  }));
  const after = screen.elements
    .slice(start)
    .map((element) => (element.parent >= start ? { ...element, parent: element.parent + copy.length } : element));
  return [{ ...screen, elements: [...screen.elements.slice(0, start), ...copy, ...after] }, start];
}

/** Adds a line of text in the place of a list that has neither rows nor headers. */
export function withLine(screen: Screen, { start: at }: List, text: string): Screen {
  const { parent, bounds, visibility } = elementAt(screen, at - 1);
  const line = moved(create(ElementSchema, { role: 'text', text, parent, bounds, visibility }), 0, bounds?.height ?? 0);
  const elements = screen.elements.map((one) => (one.parent >= at ? { ...one, parent: one.parent + 1 } : one));
  return { ...screen, elements: elements.toSpliced(at, 0, line) };
}
