// Decides whether an element belongs in the view tree, and as what.
import { Affordance, Grouping } from '@qa-agent/proto';
import { type Area, isClippedAway, isScrollable } from './clipping.ts';
import { type Draft, descendants, squeeze, type Traits } from './draft.ts';
import { groupingOf, looksLikeToast, wrapsPage } from './grouping.ts';
import { pointerListeners } from './hooks.ts';
import { revisionOf } from './mutations.ts';
import { affordancesOf, givenNameOf, isBusy, isField, nameOf, progressOf, roleOf, stateOf } from './semantics.ts';

function respondsToPointer(element: Element, style: CSSStyleDeclaration, inheritsHandCursor: boolean): boolean {
  if (element instanceof HTMLLabelElement && element.control) return false;
  const listens = pointerListeners.has(element) || Boolean((element as HTMLElement).onclick);
  return listens || (style.cursor === 'pointer' && !inheritsHandCursor);
}

export function standsOut(element: Element, style: CSSStyleDeclaration, inheritsHandCursor: boolean): boolean {
  if (element instanceof HTMLLabelElement && draftHiddenInput(element)) return true;
  const role = roleOf(element);
  const isObject = ['img', 'frame', 'status', 'alert', 'progressbar'].includes(role) || isBusy(element);
  return (
    isObject || affordancesOf(element, role) !== undefined || respondsToPointer(element, style, inheritsHandCursor)
  );
}

export function textOf(drafts: Draft[]): string {
  return squeeze(drafts.map(({ traits, children }) => traits.text ?? textOf(children)).join(' '));
}

/** Sites hide checkboxes and file inputs and style their labels, which then stand for them. */
function draftHiddenInput(label: HTMLLabelElement): Traits | undefined {
  const { control } = label;
  if (!(control instanceof HTMLInputElement) || !['checkbox', 'radio', 'file'].includes(control.type)) return undefined;
  if (isPressable(control)) return undefined;
  const role = roleOf(control);
  return { role, name: nameOf(control), accepts: affordancesOf(control, role), ...stateOf(control) };
}

// A transparent input that keeps its size is usually laid over its drawn stand-in.
export function isPressable(input: HTMLInputElement): boolean {
  const { width, height, right, bottom } = input.getBoundingClientRect();
  const style = getComputedStyle(input);
  const inPlace = right + scrollX > 0 && bottom + scrollY > 0 && !style.zIndex.startsWith('-');
  return (
    width > 4 &&
    height > 4 &&
    inPlace &&
    style.visibility === 'visible' &&
    style.pointerEvents !== 'none' &&
    !isClippedAway(style)
  );
}

export function describe(
  element: Element,
  role: string,
  style: CSSStyleDeclaration,
  area: Area,
  children: Draft[],
  inheritsHandCursor: boolean,
): Traits | undefined {
  const standIn = element instanceof HTMLLabelElement ? draftHiddenInput(element) : undefined;
  if (standIn) return { ...standIn, text: textOf(children) };
  const accepts = affordancesOf(element, role);
  if (accepts) {
    const text =
      element instanceof HTMLOptionElement ? squeeze(element.label) : isField(element) ? undefined : textOf(children);
    return { role: role || 'clickable', name: nameOf(element), text, accepts, ...stateOf(element) };
  }
  if (role === 'frame') return { role, name: givenNameOf(element), grouping: Grouping.SECTION };
  if (role === 'progressbar') return { role, name: givenNameOf(element), value: progressOf(element) };
  if (role === 'heading') return children.length > 0 ? { role, text: textOf(children) } : undefined;

  const grouping = looksLikeToast(element, style, area, children) ? Grouping.NOTICE : groupingOf(element, role, style);
  const isTappable = respondsToPointer(element, style, inheritsHandCursor) && isTapTarget(style, area, children);
  if (role === 'columnheader' && children.length > 0) {
    return isTappable ? { role, text: textOf(children), accepts: [Affordance.TAPPABLE] } : { role };
  }
  if (isTappable) {
    const state = stateOf(element);
    return {
      ...(isScrollable(element, style) && scrollTraits(element)),
      role: 'clickable',
      name: givenNameOf(element),
      text: textOf(children),
      accepts: [Affordance.TAPPABLE],
      grouping,
      ...state,
    };
  }
  if (role === 'img' && children.length === 0) {
    const name = givenNameOf(element);
    return name ? { role, name } : undefined;
  }
  const scrolls = isScrollable(element, style);
  if (!scrolls && children.length < (grouping ? 1 : 2)) return undefined;
  return {
    role: grouping && role ? role : 'group',
    name: givenNameOf(element),
    grouping: grouping ?? (wrapsPage(children) ? Grouping.PAGE : undefined),
    revision: grouping === Grouping.NOTICE ? revisionOf(element) : undefined,
    selected: element.getAttribute('aria-selected') === 'true' || undefined,
    ...(scrolls && scrollTraits(element)),
  };
}

// A listener on a large element, or around other controls, is only delegation.
function isTapTarget(style: CSSStyleDeclaration, area: Area, children: Draft[]): boolean {
  if ((area.right - area.left) * (area.bottom - area.top) > (innerWidth * innerHeight) / 3) return false;
  if (children.length > 0 && children.every(({ traits }) => traits.accepts && traits.text)) return false;
  if (style.cursor === 'pointer') return true;
  let count = 0;
  for (const { traits } of descendants(children)) if (traits.accepts || traits.grouping || count++ > 2) return false;
  return true;
}

export function scrollTraits(element: Element): Partial<Traits> {
  const limit = { x: element.scrollWidth - element.clientWidth, y: element.scrollHeight - element.clientHeight };
  if (limit.x <= 1 && limit.y <= 1) return {};
  const scroll = { x: Math.round(element.scrollLeft), y: Math.round(element.scrollTop) };
  return { accepts: [Affordance.SCROLLABLE], scroll, scrollLimit: limit };
}
