// Finds the rows, cards, sections, dialogs and notices, whether or not the markup says so.
import { Affordance, Grouping } from '@qa-agent/proto';
import { type Area, union } from './clipping.ts';
import { type Draft, descendants } from './draft.ts';
import { isMarkedAsNotice, revisionOf } from './mutations.ts';

const byRole = new Map<string, Grouping>(
  Object.entries({
    'row listitem article': Grouping.ITEM,
    'dialog alertdialog': Grouping.DIALOG,
    main: Grouping.PAGE,
    'form search table grid treegrid list listbox menu tablist tabpanel toolbar tree region navigation complementary group radiogroup':
      Grouping.SECTION,
  }).flatMap(([roles, grouping]) => roles.split(' ').map((role) => [role, grouping] as const)),
);
const dialogName = /modal|dialog|popup/i;
const cardName = /(^|[\s_-])(card|item|tile|entry)(\s|$)/i;
const notToasts = '[role],dialog,header,footer,nav,aside,form';
const largestItem = 60;

const namesOf = (element: Element): string => `${element.id} ${element.getAttribute('class') ?? ''}`;

export function groupingOf(element: Element, role: string, style: CSSStyleDeclaration): Grouping | undefined {
  const floats = style.position === 'fixed';
  if (floats && !byRole.has(role) && dialogName.test(namesOf(element))) return Grouping.DIALOG;
  if (byRole.get(role) !== Grouping.DIALOG && isMarkedAsNotice(element)) return Grouping.NOTICE;
  return byRole.get(role) ?? (floats ? Grouping.SECTION : undefined);
}

/** A floating box is a toast if it holds one text, or came after the page did with a few texts and one button at most. */
export function looksLikeToast(element: Element, style: CSSStyleDeclaration, area: Area, children: Draft[]): boolean {
  if (style.position !== 'fixed') return false;
  const [only, ...others] = children;
  if (others.length === 0 && only?.traits.role === 'text' && only.children.length === 0) return true;
  const [width, height] = [area.right - area.left, area.bottom - area.top];
  const isBar = area.top <= 0 && width >= innerWidth * 0.95;
  const isSmall = height < innerHeight / 3;
  if (isBar || !isSmall || revisionOf(element) === undefined || element.matches(notToasts)) return false;
  const parts = [...descendants(children)].map(({ traits }) => traits);
  const controls = parts.filter(({ accepts }) => accepts);
  return (
    parts.some(({ role }) => role === 'text') &&
    !dialogName.test(namesOf(element)) &&
    !parts.some(({ grouping }) => grouping === Grouping.NOTICE || grouping === Grouping.DIALOG) &&
    controls.every(({ role }) => ['button', 'link', 'clickable'].includes(role)) &&
    controls.filter(({ text }) => /\p{L}{2}/u.test(text ?? '')).length <= 1
  );
}

/** A page's columns are alike too, but they do not come and go. */
function isPane({ element, area }: Draft): boolean {
  return area.bottom - area.top >= innerHeight * 0.8 && getComputedStyle(element).position === 'absolute';
}

/** What alike rows have in common, or undefined for a group that cannot be a row or card. */
function shapeOf(draft: Draft): string | undefined {
  if (draft.traits.grouping || draft.traits.role === 'columnheader' || draft.children.length < 2 || isPane(draft))
    return undefined;
  const parts: Draft[] = [];
  for (const part of descendants(draft.children)) if (parts.push(part) > largestItem) return undefined;
  const texts = parts.filter(({ traits }) => traits.text && traits.role !== 'button').map(({ traits }) => traits.text);
  const fields = parts.filter(({ traits }) => traits.accepts?.some((kind) => kind !== Affordance.TAPPABLE));
  const isFormRow = fields.some(({ traits }) => traits.name && texts[0]?.startsWith(traits.name));
  if (texts.length === 0 || isFormRow || parts.some(({ traits }) => traits.grouping === Grouping.PAGE))
    return undefined;
  const { element } = draft;
  const firstClass = element.classList[0];
  return [element.localName, firstClass ?? element.firstElementChild?.localName, draft.children[0]?.traits.role].join();
}

export function markItems(siblings: Draft[]): void {
  const shapes = siblings.map(shapeOf);
  const counts = new Map<string | undefined, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  siblings.forEach((draft, index) => {
    const shape = shapes[index];
    if (shape && ((counts.get(shape) ?? 0) > 1 || cardName.test(namesOf(draft.element)))) {
      draft.traits.grouping = Grouping.ITEM;
    }
  });
}

/** Puts each term of a description list into one wrapper with its descriptions, since they have none of their own. */
export function pairTerms(drafts: Draft[]): Draft[] {
  const runs: Draft[][] = [];
  const termOf = (draft: Draft | undefined): Element | undefined => {
    const part = draft?.element.closest('dt,dd');
    return part?.localName === 'dt' ? part : undefined;
  };
  drafts.forEach((draft, index) => {
    const run = runs.at(-1);
    const isDescription = draft.element.closest('dt,dd')?.localName === 'dd';
    const goesOn = isDescription || (termOf(draft) !== undefined && termOf(draft) === termOf(drafts[index - 1]));
    if (run && goesOn) run.push(draft);
    else runs.push([draft]);
  });
  if (runs.length < 2) return drafts;
  return runs.flatMap((children) => {
    const [first] = children;
    const term = termOf(first);
    if (!first || !term || children.some(({ identity }) => identity === term)) return children;
    const area = children.map((child) => child.area).reduce(union);
    return {
      element: term.parentElement ?? term,
      identity: term,
      traits: { role: 'term' },
      area,
      clip: first.clip,
      layer: first.layer,
      children,
    };
  });
}

/** A wrapper around the main area, or around the page's title and more, narrows nothing. */
export function wrapsPage(children: Draft[]): boolean {
  const hasTitle = children.some(({ element }) => element.localName === 'h1');
  return children.some(({ traits }) => traits.grouping === Grouping.PAGE) || (hasTitle && children.length > 2);
}
