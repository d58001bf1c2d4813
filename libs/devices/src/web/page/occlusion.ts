// Asks the browser what is drawn on top of each draft that is in view.
import { Affordance, Grouping, Visibility } from '@qa-agent/proto';
import type { Position } from './api.ts';
import { type Area, intersect, overlaps } from './clipping.ts';
import { type Draft, descendants } from './draft.ts';
import { compositeOn } from './faces.ts';
import { contains, elementAt, selfAndAncestors } from './flat-tree.ts';
import { chipAround } from './shown-value.ts';

// The centre first. The others find a way past a badge, or a control nested in a row.
const probes = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
] as const;
const mostShapes = 10;
const controls = 'a[href],button,input,select,textarea,[role=button],[role=link]';

export const isControl = ({ traits }: Draft): boolean =>
  traits.accepts?.some((kind) => kind !== Affordance.SCROLLABLE) ?? false;

/** Whether a press that lands on `hit` acts on `element`, and not on another control inside it. */
export function reaches(hit: Element, element: Element): boolean {
  if (hit.closest('label')?.control === element) return true;
  if (!contains(element, hit)) return false;
  const nested = hit.closest(controls);
  const composite = compositeOn(element);
  // A press on one of several choices may remove it.
  if (composite?.kind === 'list' && composite.isHidden && chipAround(hit, element)) return false;
  const ownInput = nested === (element instanceof HTMLLabelElement ? element.control : composite?.control);
  return !nested || ownInput || nested === element || !element.contains(nested);
}

function spans(element: Element, { x, y }: Position): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** With `at`, the paint of an ancestor that `hit` sticks out of there does not count. */
export function hides(hit: Element, element: Element, at?: Position): boolean {
  for (const ancestor of selfAndAncestors(hit)) {
    if (contains(ancestor, element)) return false;
    const { backgroundColor, backgroundImage, backdropFilter, opacity } = getComputedStyle(ancestor);
    if (opacity === '0') return false;
    const painted = !/^rgba\(.*, 0\)$/.test(backgroundColor) || backgroundImage !== 'none' || backdropFilter !== 'none';
    if (at && painted && ancestor !== hit && !spans(ancestor, at)) continue;
    if (painted || ancestor.matches('img,video,canvas,iframe')) return true;
  }
  return false;
}

function fillsView({ left, top, right, bottom }: Area): boolean {
  return right - left >= innerWidth * 0.95 && bottom - top >= innerHeight * 0.95;
}

function isBackdrop(hit: Element, element: Element): boolean {
  for (const ancestor of selfAndAncestors(hit)) {
    if (contains(ancestor, element)) return false;
    if (fillsView(ancestor.getBoundingClientRect())) return true;
  }
  return false;
}

/** A sheet over the whole page is a dialog, whatever its markup says, unless it only holds one. */
function markUnnamedDialogs(drafts: Draft[]): void {
  for (const { element, layer, area, traits, children } of drafts) {
    const isSheet = element === layer && traits.role === 'group' && fillsView(area);
    if (!isSheet || traits.visibility !== Visibility.IN_VIEW) continue;
    const parts = [...descendants(children)].map((part) => part.traits);
    const holdsMore = parts.some(
      ({ grouping, visibility }) =>
        grouping === Grouping.DIALOG || grouping === Grouping.PAGE || visibility === Visibility.BEHIND_MODAL,
    );
    if (!holdsMore && traits.grouping === Grouping.SECTION) traits.grouping = Grouping.DIALOG;
  }
}

// A link that wraps has a box whose centre may lie outside it.
function probedArea({ element, area, clip, traits }: Draft): Area {
  const fragments = traits.accepts ? [...element.getClientRects()] : [];
  const first = fragments.length > 1 ? fragments.find((fragment) => overlaps(fragment, clip.view)) : undefined;
  // An open branch of a tree holds its children, and is pressed on its own line.
  const branch =
    traits.role === 'treeitem' ? element.querySelector('[role=treeitem]')?.getBoundingClientRect() : undefined;
  const bottom = branch?.height && branch.top > area.top ? Math.min(branch.top, clip.view.bottom) : clip.view.bottom;
  return intersect(first ?? area, { ...clip.view, bottom });
}

/** A group of shapes takes presses only where it is painted. */
function paintedPoints({ element, traits }: Draft): Position[] {
  const shapes = traits.accepts && element instanceof SVGGElement ? [...element.children].slice(0, mostShapes) : [];
  return shapes
    .map((shape) => shape.getBoundingClientRect())
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

export function pointsIn({ left, top, right, bottom }: Area): Position[] {
  return probes.map(([x, y]) => ({ x: left + (right - left) * x, y: top + (bottom - top) * y }));
}

export const probesOf = (draft: Draft): Position[] => pointsIn(probedArea(draft));

function probe(draft: Draft): { visibility: Visibility; tapPoint?: Position } {
  const { element, traits } = draft;
  const points = probesOf(draft);
  const takesPresses = isControl(draft) && !traits.disabled;
  const letsThrough = !takesPresses && draft.layer && getComputedStyle(element).pointerEvents === 'none';
  let cover: Element | undefined;
  for (const tapPoint of [...points, ...paintedPoints(draft)]) {
    const hit = elementAt(tapPoint.x, tapPoint.y);
    const clear = hit && (takesPresses ? reaches(hit, element) : contains(element, hit) || !hides(hit, element));
    if (clear || letsThrough) return { visibility: Visibility.IN_VIEW, tapPoint };
    cover ??= hit;
  }
  return { visibility: cover && isBackdrop(cover, element) ? Visibility.BEHIND_MODAL : Visibility.COVERED };
}

export function markVisibility(drafts: Draft[]): void {
  const modals = drafts.filter(({ element }) => element.localName === 'dialog' && element.matches(':modal'));
  const topmost = elementAt(0, 0);
  const modal = (modals.find(({ element }) => topmost && contains(element, topmost)) ?? modals.at(-1))?.element;
  const blockedLayers = new Set<Element | undefined>();
  for (const draft of drafts) {
    if (modal && !contains(modal, draft.element)) draft.traits.visibility = Visibility.BEHIND_MODAL;
    else if (!overlaps(draft.area, draft.clip.view)) draft.traits.visibility = Visibility.SCROLLED_OUT;
    else Object.assign(draft.traits, probe(draft));
    if (draft.traits.visibility === Visibility.BEHIND_MODAL && draft.children.length === 0)
      blockedLayers.add(draft.layer);
  }
  for (const { traits, layer } of drafts) {
    if (traits.visibility !== Visibility.IN_VIEW && blockedLayers.has(layer))
      traits.visibility = Visibility.BEHIND_MODAL;
  }
  if (blockedLayers.size > 0) markUnnamedDialogs(drafts);
}
