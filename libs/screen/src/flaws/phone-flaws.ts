// A phone's tree has the boxes of views and nothing of their ink, so only what boxes show beyond doubt counts.
import { Affordance, type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { areaOf, boxOf, overlapOf } from '../phone/box.ts';
import { ancestorsOf, elementAt, indexesWhere, isControl, isInside, labelOf } from '../tree.ts';
import { maskVarying } from '../varying.ts';
import type { VisualFlaw } from './flaw.ts';
import { inWords } from './wording.ts';

const mostViews = 300;
const layerRoles = ['navigation', 'tablist', 'toolbar', 'menu', 'listbox'];

const isLayer = ({ grouping, accepts, role }: Element): boolean =>
  grouping === Grouping.DIALOG ||
  grouping === Grouping.NOTICE ||
  accepts.includes(Affordance.SCROLLABLE) ||
  layerRoles.includes(role);

/** What lies in another pane, bar or dialog is meant to pass over it. */
const layerOf = (screen: Screen, index: number): number =>
  [index, ...ancestorsOf(screen, index)].find((at) => isLayer(elementAt(screen, at))) ?? 0;

const causeOf = (element: Element): string => `${element.role} ${maskVarying(labelOf(element) || element.hint)}`;

function clashOf(screen: Screen, below: number, above: number): VisualFlaw[] {
  const [a, b] = [elementAt(screen, below), elementAt(screen, above)];
  const shared = areaOf(overlapOf(boxOf(a), boxOf(b)));
  if (shared === 0 || isInside(screen, above, below) || layerOf(screen, below) !== layerOf(screen, above)) return [];
  // A field's label floats in its box.
  if ([a, b].some(({ accepts }) => accepts.includes(Affordance.EDITABLE)) && !(isControl(a) && isControl(b))) return [];
  const [small, large] = [areaOf(boxOf(a)), areaOf(boxOf(b))].sort((one, other) => one - other) as [number, number];
  const extent = shared / areaOf(boxOf(a));
  if (isControl(a) && isControl(b) && !a.disabled && extent >= 0.6) {
    const message = `${inWords(a)} is covered by ${inWords(b)}`;
    return [{ rule: 'covered', message, cause: causeOf(b), bounds: boxOf(a), elements: [below], extent }];
  }
  // A small text in a much larger view may be a badge on its blank part.
  if (!a.text || !b.text || a.text === b.text || shared < small * 0.4 || shared < large * 0.15) return [];
  const [message, cause] = [`${inWords(a)} overlaps ${inWords(b)}`, `${causeOf(a)} and ${causeOf(b)}`];
  return [{ rule: 'overlap', message, cause, bounds: boxOf(b), elements: [below, above], extent: shared / small }];
}

function cutOf(screen: Screen, index: number): VisualFlaw[] {
  const element = elementAt(screen, index);
  const { x, width } = boxOf(element);
  const extent = (Math.max(0, -x) + Math.max(0, x + width - screen.width)) / width;
  const slides = ancestorsOf(screen, index).some((at) => elementAt(screen, at).scrollLimit?.x);
  if (!element.text || slides || !(extent >= 0.2)) return [];
  const message = `${inWords(element)} is cut off by the edge of the screen`;
  return [{ rule: 'cut-off', message, cause: causeOf(element), bounds: boxOf(element), elements: [index], extent }];
}

export function phoneFlaws(screen: Screen): VisualFlaw[] {
  const views = indexesWhere(screen, (element, index) => {
    const isLeaf = screen.elements[index + 1]?.parent !== index;
    return element.visibility === Visibility.IN_VIEW && isLeaf && (element.text || isControl(element));
  }).slice(0, mostViews);
  return views.flatMap((index, at) => [
    ...cutOf(screen, index),
    ...views.slice(at + 1).flatMap((later) => clashOf(screen, index, later)),
  ]);
}
