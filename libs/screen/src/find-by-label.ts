import { Affordance, type Element, Grouping, MissReason, type Screen, Visibility } from '@qa-agent/proto';
import { afterCaption } from './captions.ts';
import { cellsUnder, headerAround } from './columns.ts';
import { labelledBy } from './labelled-fields.ts';
import { narrow, type Scope, scopesOf } from './scopes.ts';
import { controlIn, isUnderTap, selectedBy } from './selectors.ts';
import { bareLabel, normalize, quote } from './text.ts';
import {
  ancestorsOf,
  centreOf,
  elementAt,
  holdsPoint,
  indexesWhere,
  isControl,
  isInside,
  labelOf,
  nearest,
  titleOf,
} from './tree.ts';

export type Found =
  /** `plain` is text that shows no sign of being a control. */
  { index: number; plain?: boolean; reason?: undefined } | { index?: undefined; reason: MissReason; message: string };

export type Purpose = 'point' | 'type' | 'select' | 'option' | 'upload' | 'read';

const having =
  (...affordances: Affordance[]) =>
  ({ accepts }: Element): boolean =>
    affordances.some((affordance) => accepts.includes(affordance));
const isField = (element: Element): boolean =>
  having(Affordance.EDITABLE, Affordance.SELECTABLE)(element) || element.role === 'textbox';
const isOption = ({ role }: Element): boolean => /^(option|menuitem|treeitem|radio)/.test(role);
const holdsOptions = ({ role }: Element): boolean => role === 'listbox' || role === 'radiogroup';
const anything = (): boolean => true;

const kinds = new Map([
  ['checkbox', ['checkbox']],
  ['radio', ['radio']],
  ['switch', ['switch']],
  ['button', ['button', 'clickable']],
  ['link', ['link']],
  ['field', ['textbox', 'searchbox', 'spinbutton']],
  ['list', ['combobox', 'listbox']],
]);
// A toggle's name is often for screen readers only, so a person knows it by its kind all the same.
const isNameless = (element: Element): boolean =>
  !element.text && (element.checked !== undefined || !/\p{L}/u.test(labelOf(element)));

// The first kind of element that has a match wins, so a heading never competes with the button under it.
const preferences: Record<Purpose, ((element: Element) => boolean)[]> = {
  point: [(element) => isControl(element) && !isField(element), isControl, ({ grouping }) => !grouping, anything],
  type: [having(Affordance.EDITABLE)],
  select: [having(Affordance.SELECTABLE), holdsOptions, isControl],
  option: [isOption, ({ role }) => role === 'clickable', isControl, ({ role }) => role === 'text'],
  upload: [having(Affordance.UPLOADABLE), isControl],
  read: [isField, isControl, ({ grouping }) => !grouping, anything],
};

// What a text beside it may be the label of. A list with no role is only something to tap.
const fieldTests: Partial<Record<Purpose, (element: Element) => boolean>> = {
  type: having(Affordance.EDITABLE),
  select: (element) =>
    having(Affordance.SELECTABLE)(element) ||
    holdsOptions(element) ||
    element.role === 'slider' ||
    (element.text !== '' && (element.role === 'clickable' || element.expanded !== undefined)) ||
    (element.role === 'textbox' && !having(Affordance.EDITABLE)(element)),
};

/** A list is often named by its label and its choice together, as in "Level Senior". */
function nameApartFromChoice({ name, text, accepts }: Element): string {
  if (!text || !accepts.includes(Affordance.SELECTABLE)) return '';
  if (name.endsWith(` ${text}`)) return name.slice(0, -text.length - 1);
  return name.startsWith(`${text} `) ? name.slice(text.length + 1) : '';
}

/** An open branch of a tree or menu is named by all that it holds, and known by its first text. */
function branchTitledBy(screen: Screen, index: number): number {
  const isBranch = ({ role }: Element): boolean => role === 'treeitem' || role === 'menuitem';
  const branch = [index, ...ancestorsOf(screen, index)].find((at) => isBranch(elementAt(screen, at)));
  if (branch === undefined || elementAt(screen, index).checked !== undefined) return index;
  const isTitle = screen.elements
    .slice(branch + 1, index)
    .every(({ text }, at) => !/\p{L}/u.test(text) || isInside(screen, index, branch + 1 + at));
  return isTitle ? branch : index;
}

/** A web component may have its role and state on the outside, and draw a box to tap within. */
function hostOf(screen: Screen, index: number): number {
  const { role, text, parent } = elementAt(screen, index);
  const host = screen.elements[parent];
  return role === 'clickable' && host && isControl(host) && host.role !== role && host.text === text ? parent : index;
}

/** A list and the input inside it may both carry the label. */
function isSameField(a: Element, b: Element | undefined): boolean {
  const overlaps = b && holdsPoint(a.bounds, centreOf(b.bounds)) && holdsPoint(b.bounds, centreOf(a.bounds));
  return Boolean(overlaps) && a.role === 'combobox' && b?.role === 'combobox' && a.visibility === b.visibility;
}

export function whereIs(screen: Screen, index: number): string {
  const element = elementAt(screen, index);
  const container = [Grouping.ITEM, Grouping.DIALOG, Grouping.SECTION]
    .map((grouping) => nearest(screen, index, grouping))
    .find((at) => at !== undefined && at !== index);
  const title = container === undefined ? '' : titleOf(screen, container);
  return `${element.role} ${quote(labelOf(element))}${title && ` in ${quote(title, 40)}`}`;
}

export function ambiguity(screen: Screen, wanted: string, candidates: number[]): Found {
  const listed = candidates.slice(0, 8).map((index) => whereIs(screen, index));
  const more = candidates.length > listed.length ? '; …' : '';
  return {
    reason: MissReason.AMBIGUOUS,
    message: `${candidates.length} elements fit ${wanted}: ${listed.join('; ')}${more}`,
  };
}

/** Drops those behind a modal, if any are in front, and takes nested ones and links to one page as one. */
export function distinct(screen: Screen, candidates: number[], countsLinks = false): number[] {
  const inFront = candidates.filter((index) => elementAt(screen, index).visibility !== Visibility.BEHIND_MODAL);
  const innermost = (inFront.length > 0 ? inFront : candidates).filter(
    (index, position, all) =>
      !isInside(screen, all[position + 1] ?? -1, index) &&
      !isSameField(elementAt(screen, index), screen.elements[all[position + 1] ?? -1]),
  );
  const [link = '', ...others] = innermost.map((index) => elementAt(screen, index).link);
  const leadsAway = /^https?:[^#]*(#\/.*)?$/.test(link) && link !== screen.url;
  return leadsAway && !countsLinks && others.every((other) => other === link) ? innermost.slice(0, 1) : innermost;
}

function labelled(screen: Screen, label: string, labelsOf: (element: Element) => string[]): number[] {
  const bare = bareLabel(label);
  return indexesWhere(screen, (element) =>
    labelsOf(element).some((own) => own && own.length < label.length * 4 + 20 && bareLabel(own) === bare),
  );
}

const ascending = (indexes: number[]): number[] => [...new Set(indexes)].sort((a, b) => a - b);

/** What `label` may mean, from the plainest reading on. A later one counts only if those before it find nothing. */
function* readingsOf(screen: Screen, label: string, isNarrowed: boolean, purpose: Purpose): Generator<number[]> {
  const own = labelled(screen, label, (element) => [
    element.name,
    element.text,
    element.placeholder,
    nameApartFromChoice(element),
  ]);
  const headers = own.flatMap((index) => headerAround(screen, index) ?? []);
  // To read a column's header is to read the cell under it.
  const named =
    purpose === 'read'
      ? own.filter((at) => elementAt(screen, at).checked !== undefined || headerAround(screen, at) === undefined)
      : own;
  const texts = own.filter((at) => headerAround(screen, at) === undefined);
  if (purpose === 'read') {
    const controls = named
      .map((at) => branchTitledBy(screen, hostOf(screen, at)))
      .filter((at) => isControl(elementAt(screen, at)) || isField(elementAt(screen, at)));
    yield ascending(controls);
    yield labelledBy(screen, texts, isField);
  }
  yield purpose === 'select' ? ascending([...named, ...labelled(screen, label, ({ value }) => [value])]) : named;
  yield labelled(screen, label, ({ tooltip }) => [tooltip]);
  const takesIt = fieldTests[purpose];
  if (takesIt) yield labelledBy(screen, texts, takesIt);
  if (isNarrowed || purpose !== 'point') yield cellsUnder(screen, headers);
  if (purpose === 'read') yield indexesWhere(screen, ({ role, text }) => role === 'text' && afterCaption(text, label));
  // Only in a row or the like, or "tap: Link" would press any link on a page that has lost the one of that name.
  const roles = isNarrowed ? kinds.get(normalize(label)) : undefined;
  if (roles) yield indexesWhere(screen, (element) => roles.includes(element.role) && isNameless(element));
}

function bestFit(
  screen: Screen,
  reading: number[],
  label: string,
  scopes: Scope[] | undefined,
  purpose: Purpose,
  countsLinks: boolean,
): number[] {
  const isBehind = (index: number): boolean => elementAt(screen, index).visibility === Visibility.BEHIND_MODAL;
  const [typed, bare] = [normalize(label), bareLabel(label)];
  for (const fits of preferences[purpose]) {
    const fitting = reading.filter((index) => fits(elementAt(screen, index)));
    const candidates = scopes ? narrow(screen, fitting, scopes) : fitting;
    if (candidates.length === 0) continue;
    // "Next" and "Next ›" are told apart before decoration is ignored.
    const asTyped = candidates.filter((at) => normalize(labelOf(elementAt(screen, at))) === typed && !isBehind(at));
    const decorated = candidates.some((at) => bareLabel(labelOf(elementAt(screen, at))) !== bare);
    return distinct(screen, asTyped.length > 0 && !decorated ? asTyped : candidates, countsLinks);
  }
  return [];
}

/** From what a selector matches to the element that takes the action. */
function actedOn(screen: Screen, found: Found, purpose: Purpose): Found {
  if (found.index === undefined) return found;
  if (found.index === 0)
    return { reason: MissReason.AMBIGUOUS, message: 'that view has no text, name or action, so it cannot be used' };
  const own = elementAt(screen, found.index);
  const [takesIt = anything] = preferences[purpose];
  const isMeant = (part: Element): boolean =>
    purpose === 'point' ? isUnderTap(own, part) : takesIt(part) || (purpose === 'read' && part.checked !== undefined);
  const isWrapper = purpose === 'point' || purpose === 'read' ? !isControl(own) : !takesIt(own);
  const index = isWrapper ? controlIn(screen, found.index, isMeant) : found.index;
  const isTakenBy = purpose !== 'type' || takesIt(elementAt(screen, index));
  return isTakenBy ? { index } : { reason: MissReason.NOT_FOUND, message: `${whereIs(screen, index)} is not a field` };
}

/** Finds the one element that a person would call `label`. The whole label must match: "Save" is not "Save as". */
export function findByLabel(
  screen: Screen,
  label: string,
  within: string,
  purpose: Purpose,
  among?: (screen: Screen, index: number) => boolean,
  nth = 0,
): Found {
  const wanted = `${quote(label)}${within && ` in ${quote(within)}`}`;
  const scopes = within ? scopesOf(screen, within) : undefined;
  const choose = (fitting: number[]): Found => {
    const index = fitting[Math.max(nth, 1) - 1];
    if (index === undefined)
      return {
        reason: MissReason.NOT_FOUND,
        message: `there is no number ${nth} of ${wanted}, only ${fitting.length}`,
      };
    return fitting.length > 1 && !nth ? ambiguity(screen, wanted, fitting) : { index };
  };
  const selected = selectedBy(screen, label);
  const matches = selected && scopes ? narrow(screen, selected, scopes) : selected;
  if (matches?.length) return actedOn(screen, choose(nth ? matches : [...new Set(matches)]), purpose);
  const isNarrowed = within !== '' || (among !== undefined && purpose !== 'option');
  for (const reading of selected ? [] : readingsOf(screen, label, isNarrowed, purpose)) {
    const fitting = bestFit(
      screen,
      among ? reading.filter((at) => among(screen, at)) : reading,
      label,
      scopes,
      purpose,
      nth > 0,
    );
    if (fitting.length === 0) continue;
    const found = choose(fitting);
    const { index } = found;
    if (index === undefined) return found;
    return { index, plain: ![index, ...ancestorsOf(screen, index)].some((at) => isControl(elementAt(screen, at))) };
  }
  const detail =
    scopes?.length === 0
      ? `nothing shows ${quote(within)}`
      : `there is no ${purpose === 'type' ? 'field' : 'element'} ${wanted}`;
  return { reason: MissReason.NOT_FOUND, message: detail };
}
