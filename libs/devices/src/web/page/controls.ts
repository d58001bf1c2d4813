// The few things that input events cannot do the same way in every browser and locale.
import type { Direction } from '../../device/index.ts';
import type { Position } from './api.ts';
import { isScrollable, scroller } from './clipping.ts';
import { contains, elementAt, focusedElement, selfAndAncestors } from './flat-tree.ts';
import { editedFields, noteInput, requestFrame, startTimer } from './hooks.ts';
import { controlOf, nodeOf } from './refs.ts';

// Leaves an overlap, so that no row of a virtual list is skipped.
const pageShare = 0.8;
export const isScriptless = matchMedia('(scripting: none)').matches;
// Shares of a pane's height by which to move away from its middle, to get out from under a sticky bar.
const dodges = [-0.15, 0.15, -0.3, 0.3, -0.42, 0.42];

/** `onDraw` is called just before the frame is drawn, if one is. */
export function nextFrame(onDraw?: () => void): Promise<boolean> {
  // No timer fires in a frame that is sandboxed without scripts.
  if (isScriptless) return Promise.resolve(true);
  return new Promise((resolve) => {
    requestFrame(() => {
      onDraw?.();
      startTimer(() => resolve(true));
    });
    // A hidden frame draws nothing.
    startTimer(() => resolve(true), 100);
  });
}

export function focus(ref: string): boolean {
  const element = controlOf(ref);
  // A frame has an active element, such as an editor's body, even while the keys go to another frame.
  const focused = document.hasFocus() ? focusedElement() : undefined;
  const takesFocus = element instanceof HTMLElement || element instanceof SVGElement;
  if (takesFocus && !(focused && contains(element, focused))) element.focus();
  return element !== undefined;
}

/** Answers whether the field had the focus. */
export async function leave(ref: string): Promise<boolean> {
  const field = controlOf(ref);
  if (!(field instanceof HTMLElement) || field !== focusedElement()) return false;
  field.blur();
  return nextFrame();
}

function announceChange(element: Element): true {
  editedFields.add(element);
  noteInput();
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}

export function setValue(ref: string, value: string): boolean {
  const element = controlOf(ref);
  if (!(element instanceof HTMLInputElement)) return false;
  element.focus();
  // React watches the instance's setter, and would ignore the event after it.
  Reflect.set(HTMLInputElement.prototype, 'value', value, element);
  return announceChange(element);
}

export function choose(ref: string, optionIndex: number): boolean {
  const element = controlOf(ref);
  const option = element instanceof HTMLSelectElement ? element.options[optionIndex] : undefined;
  if (!(element instanceof HTMLSelectElement) || !option || option.matches(':disabled')) return false;
  element.focus();
  option.selected = true;
  return announceChange(element);
}

function isUncovered(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const hit = elementAt(x + width / 2, y + height / 2);
  return hit !== undefined && (contains(element, hit) || contains(hit, element));
}

function dodgeBars(element: Element): void {
  const isPane = (one: Element): boolean => one !== element && isScrollable(one, getComputedStyle(one));
  const pane = [...selfAndAncestors(element)].find(isPane) ?? scroller();
  const middle = pane.scrollTop;
  for (const share of [...dodges, 0]) {
    if (isUncovered(element)) return;
    pane.scrollTo({ top: middle + share * Math.min(pane.clientHeight, innerHeight), behavior: 'instant' });
  }
}

export function reveal(ref: string): boolean {
  const element = nodeOf(ref);
  element?.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  if (element) dodgeBars(element);
  return element !== undefined;
}

export function scrollTo(ref: string, { x, y }: Position): boolean {
  const element = nodeOf(ref);
  element?.scrollTo({ left: x, top: y, behavior: 'instant' });
  return element !== undefined;
}

export function scrollBy(ref: string, direction: Direction): boolean {
  const element = nodeOf(ref);
  if (!element) return false;
  const { scrollLeft: x, scrollTop: y } = element;
  const [width, height] =
    element === scroller() ? [innerWidth, innerHeight] : [element.clientWidth, element.clientHeight];
  const ends: Record<Direction, Position> = {
    up: { x, y: y - height * pageShare },
    down: { x, y: y + height * pageShare },
    left: { x: x - width * pageShare, y },
    right: { x: x + width * pageShare, y },
    top: { x, y: -element.scrollHeight },
    bottom: { x, y: element.scrollHeight },
  };
  return scrollTo(ref, ends[direction]);
}
