import { Affordance } from '@qa-agent/proto';
import type { Box } from './box.ts';
import { type Area, intersect, overlaps } from './clipping.ts';
import type { Draft } from './draft.ts';
import { contains, selfAndAncestors } from './flat-tree.ts';
import { refOf } from './refs.ts';
import type { ShownText } from './shown-texts.ts';

/** Of each kind of flaw. */
export const mostMarks = 40;

export const sizeOf = ({ left, top, right, bottom }: Area): number =>
  Math.max(0, right - left) * Math.max(0, bottom - top);

export function boundsOf({ left, top, right, bottom }: Area): Box {
  return { x: Math.round(left), y: Math.round(top), width: Math.round(right - left), height: Math.round(bottom - top) };
}

/** Its tag and first class or id, after those of the nearest ancestor that has one. Later classes often tell state. */
export function markupOf(element: Element): string {
  for (const one of selfAndAncestors(element)) {
    const name = one.classList[0] ? `.${one.classList[0]}` : one.getAttribute('id') && `#${one.getAttribute('id')}`;
    if (one === document.body) break;
    if (name) return `${one.localName}${name}${one === element ? '' : ` ${element.localName}`}`;
  }
  return element.localName;
}

/** The ref of the innermost element of the tree that says this text. */
export function refOfText(drafts: Draft[], { owner, area, view }: ShownText): string | undefined {
  const shown = intersect(area, view);
  const draft = drafts.findLast((one) => one.traits.text && overlaps(one.area, shown) && contains(one.element, owner));
  return draft && refOf(draft.identity, draft.element);
}

/** The ref of the control whose label this is, for a text that has faded or left its box. */
export function refOfControl(drafts: Draft[], { owner }: ShownText): string | undefined {
  const draft = drafts.findLast(
    (one) => one.traits.accepts?.includes(Affordance.TAPPABLE) && contains(one.element, owner),
  );
  return draft && refOf(draft.identity, draft.element);
}

/** The element's ancestors, itself first, up to those that also hold `other`. */
export function apartFrom(element: Element, other: Element): Element[] {
  const chain: Element[] = [];
  for (const one of selfAndAncestors(element)) {
    if (contains(one, other)) break;
    chain.push(one);
  }
  return chain;
}

/** It is put somewhere, where others flow. */
export function isPlaced(element: Element): boolean {
  const { position, transform } = getComputedStyle(element);
  return position === 'absolute' || transform !== 'none';
}

/** Two of a kind that are each put in their place, as a map's pins, a calendar's events and a pile of cards are. */
export function arePiled(one: Element, other: Element): boolean {
  const [a, b] = [apartFrom(one, other).at(-1), apartFrom(other, one).at(-1)];
  if (!a || !b || a.localName !== b.localName || a.classList[0] !== b.classList[0]) return false;
  const [first, second] = [getComputedStyle(a), getComputedStyle(b)];
  const sharesCell = /\d.*\d/.test(first.gridArea) && first.gridArea === second.gridArea;
  return sharesCell || [a, b].every(isPlaced) || (a.classList.length > 0 && hasPull(first) && hasPull(second));
}

const hasPull = ({ marginLeft, marginRight }: CSSStyleDeclaration): boolean =>
  Number.parseFloat(marginLeft) < 0 || Number.parseFloat(marginRight) < 0;

const popups =
  'dialog,[popover],[aria-live],[aria-busy=true],[role$=dialog],[role=menu],[role=listbox],[role=tooltip],[role=alert],[role=status],[role=progressbar]';
const popupName =
  /tooltip|tippy|popover|popper|popup|dropdown|menu|toast|snackbar|modal|cookie|consent|suggest|spinner|loading|skeleton|shimmer|placeholder(?![:-])/i;

// These show something though they hold nothing.
export const widgets = 'a[href],button,iframe,img,[role],[aria-label]';
const count = /^\+?\d{1,4}\+?$/;

/** Whether it is made to lie over other things: a bar, a menu, a toast, a tip, a count, or a panel with controls of its own. */
export function floats(element: Element): boolean {
  const { position, boxShadow } = getComputedStyle(element);
  if (position === 'sticky' || element.matches(popups)) return true;
  if (position !== 'fixed' && position !== 'absolute') return false;
  const text = element.textContent?.trim() ?? '';
  if (position === 'fixed' && (text || element.firstElementChild || element.shadowRoot || element.matches(widgets)))
    return true;
  return (
    count.test(text) ||
    boxShadow !== 'none' ||
    popupName.test(`${element.getAttribute('id')} ${element.getAttribute('class')}`) ||
    element.querySelector('a[href],button,input,select,li,[role]') !== null
  );
}
