// Tells a drop that took from one that the app has only answered, perhaps to refuse it.
import { Affordance, type Element, type Screen } from '@qa-agent/proto';
import { centreOf, elementAt, holdsPoint, isInside, labelOf, sameLabel } from '@qa-agent/screen';
import { gistOf, hasMovedOn, isInNotice, messagesSince, newWords } from './answer.ts';

export interface Drop {
  before: Screen;
  source: Element;
  end: Element;
}

/** What the app did out of sight, and was not refused. */
export interface Unseen {
  hasWritten: boolean;
  hasReacted: boolean;
}

interface Place {
  x: number;
  y: number;
}

const leastMovePx = 4;

const distance = (a: Place, b: Place): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Its place in the content of the panes around it, which scrolling does not change. */
export function placeOf({ elements }: Screen, element: Element): Place {
  const place = centreOf(element.bounds);
  for (let pane = elements[element.parent]; pane; pane = elements[pane.parent]) {
    place.x += pane.scroll?.x ?? 0;
    place.y += pane.scroll?.y ?? 0;
  }
  return place;
}

/** The element, or the nearest that has been drawn anew in its likeness. */
function heirOf(before: Screen, screen: Screen, element: Element): Element | undefined {
  const likes = screen.elements.filter((one) => one.role === element.role && labelOf(one) === labelOf(element));
  const was = placeOf(before, element);
  return (
    likes.find(({ ref }) => ref === element.ref) ??
    likes.sort((a, b) => distance(placeOf(screen, a), was) - distance(placeOf(screen, b), was))[0]
  );
}

/** Selection and focus are left out, since a press alone changes those. */
const contentOf = (screen: Screen): string[] =>
  screen.elements.flatMap(({ text, value, picture, ticking }, at) => {
    const content = text + value + picture;
    return content && !ticking && !isInNotice(screen, at) ? content : [];
  });

function isReordered(before: string[], after: string[]): boolean {
  const singles = (texts: string[]): Set<string> => {
    const counts = new Map<string, number>();
    for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
    return new Set(texts.filter((text) => counts.get(text) === 1));
  };
  const [was, is] = [singles(before), singles(after)];
  return [...was].filter((text) => is.has(text)).join('\n') !== [...is].filter((text) => was.has(text)).join('\n');
}

/** A drop may leave the element where it is, and make a copy of it or a field. */
function hasGained({ before, source }: Drop, screen: Screen): boolean {
  const kinds: ((element: Element) => boolean)[] = [
    ({ text }) => text !== '' && [text, gistOf(text)].some((own) => sameLabel(own, labelOf(source))),
    ({ accepts }) => accepts.includes(Affordance.EDITABLE),
  ];
  return kinds.some((isOfKind) => {
    const count = (one: Screen): number =>
      one.elements.filter((element, at) => isOfKind(element) && !isInNotice(one, at)).length;
    return count(screen) > count(before);
  });
}

/** What the page says besides drawing the drop. Words in the end's own box are taken for what was dropped. */
export function messagesAfter({ before, end }: Drop, screen: Screen): string[] {
  const endIndex = screen.elements.findIndex(({ ref }) => ref === end.ref);
  const isInEnd = (at: number): boolean =>
    endIndex >= 0 &&
    !isInNotice(screen, at) &&
    (isInside(screen, at, endIndex) ||
      holdsPoint(elementAt(screen, endIndex).bounds, centreOf(elementAt(screen, at).bounds)));
  return messagesSince(
    before,
    screen,
    newWords([before], screen).filter((at) => !isInEnd(at)),
  );
}

export function hasDropped(drop: Drop, screen: Screen, unseen: Unseen): boolean {
  const { before, source, end } = drop;
  const [sourceNow, endNow] = [source, end].map((one) => heirOf(before, screen, one));
  if (hasMovedOn(before, screen) || unseen.hasWritten || !sourceNow || !endNow) return true;
  const [was, is] = [contentOf(before), contentOf(screen)];
  if (sourceNow.value !== source.value || isReordered(was, is) || hasGained(drop, screen)) return true;
  const [from, to, now] = [placeOf(before, source), placeOf(before, end), placeOf(screen, sourceNow)];
  const endPlace = placeOf(screen, endNow);
  // A message may push things aside, so with one only an arrival counts.
  const isPastEnd = (now.x - endPlace.x) * (from.x - to.x) + (now.y - endPlace.y) * (from.y - to.y) < 0;
  if (messagesAfter(drop, screen).length > 0) return isPastEnd || distance(now, endPlace) < distance(from, to) / 2;
  return (
    unseen.hasReacted ||
    was.join('\n') !== is.join('\n') ||
    Math.max(distance(now, from), distance(endPlace, to)) > leastMovePx
  );
}
