// Names the row or card that an element is in, so that Bob's Delete is never taken for Alice's.
import { type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { leadsRow } from './row-titles.ts';
import { byId, namingOf, type Sentence } from './sentence.ts';
import { containsWords, normalize, sameLabel } from './text.ts';
import {
  ancestorsOf,
  elementAt,
  endOf,
  indexesWhere,
  isControl,
  isInside,
  labelOf,
  onOneLine,
  perScreen,
  subtreeOf,
} from './tree.ts';

const mostTextsRead = 40;
// Bounds the work on an item that holds a long list.
const mostPartsRead = 200;
const largestBareRow = 8;

const itemsByParent = perScreen(({ elements }) => {
  const counts = new Map<number, number>();
  for (const { grouping, parent } of elements)
    if (grouping === Grouping.ITEM) counts.set(parent, (counts.get(parent) ?? 0) + 1);
  return counts;
});

function hasPeers(screen: Screen, item: number): boolean {
  const { parent, grouping } = elementAt(screen, item);
  return (itemsByParent(screen).get(parent) ?? 0) > Number(grouping === Grouping.ITEM);
}

// With no markup and no neighbour to compare, a row is a few things on one line.
function isBareRow(screen: Screen, group: number, index: number): boolean {
  if (elementAt(screen, group).grouping || endOf(screen, group) - group > largestBareRow) return false;
  const { bounds } = elementAt(screen, index);
  return subtreeOf(screen, group).some((at) => {
    const part = elementAt(screen, at);
    return ['text', 'heading'].includes(part.role) && !isInside(screen, at, index) && onOneLine(part.bounds, bounds);
  });
}

/** Innermost first. `orLikeOne` adds the small group that a lone row is, once it has no neighbours left. */
export function itemsAround(screen: Screen, index: number, orLikeOne: boolean): number[] {
  const ancestors = ancestorsOf(screen, index);
  const items = ancestors.filter((at) => elementAt(screen, at).grouping === Grouping.ITEM);
  const isLoneRow = (at: number): boolean =>
    !elementAt(screen, at).grouping &&
    at > (items[0] ?? 0) &&
    endOf(screen, at) - at <= mostTextsRead &&
    !subtreeOf(screen, at).some((part) => elementAt(screen, part).grouping === Grouping.ITEM) &&
    !subtreeOf(screen, at).some((part) => part !== index && isTwin(screen, part, index));
  return orLikeOne && items.length === 0 ? ancestors.filter(isLoneRow) : items;
}

function isTwin(screen: Screen, a: number, b: number): boolean {
  const [first, second] = [elementAt(screen, a), elementAt(screen, b)];
  return first.role === second.role && labelOf(first) === labelOf(second) && first.picture === second.picture;
}

/** A run of text without the links in it, so that "Bob Edit | Delete" is "Bob". */
function proseOf(screen: Screen, run: number): string {
  const links = subtreeOf(screen, run).slice(1, mostPartsRead);
  return links
    .reduce((text, at) => text.replace(elementAt(screen, at).text, ''), elementAt(screen, run).text)
    .split(' ')
    .filter((word) => /[\p{L}\p{N}]/u.test(word))
    .join(' ');
}

/** The prose of the run of text that ends right before the element, on its line. */
export function proseBefore(screen: Screen, index: number): string {
  const { parent, bounds } = elementAt(screen, index);
  const run = [index - 1, ...ancestorsOf(screen, index - 1)].find((at) => elementAt(screen, at).parent === parent);
  const { role, bounds: its } = screen.elements[run ?? -1] ?? {};
  return run !== undefined && role === 'text' && onOneLine(its, bounds) ? proseOf(screen, run) : '';
}

export interface OwnPart {
  at: number;
  text: string;
  /** It only says what another control does, and so nothing about the row. */
  isLabel: boolean;
}

/** A link or the like may be its row's title. Any other control's text is its label. */
function isLabelAt(screen: Screen, item: number, at: number): boolean {
  const element = elementAt(screen, at);
  if (element.role === 'text' && endOf(screen, at) > at + 1 && !proseOf(screen, at))
    return subtreeOf(screen, at)
      .slice(1)
      .every((part) => isLabelAt(screen, item, part));
  if (!element.text || !isControl(element) || element.checked !== undefined) return false;
  const leadsNowhere = element.role === 'link' && /^javascript:|#$/.test(element.link);
  return element.role === 'button' || (leadsNowhere && !hasPeers(screen, item));
}

/** What an item says, apart from its buttons, the element itself and other items nested in it. */
export function ownPartsOf(screen: Screen, item: number, element: number): OwnPart[] {
  const parts: OwnPart[] = [];
  const add = (at: number, text: string): void => {
    if (text) parts.push({ at, text, isLabel: at !== item && isLabelAt(screen, item, at) });
  };
  if (elementAt(screen, item).role === 'text') add(item, proseOf(screen, item));
  const end = Math.min(endOf(screen, item), item + mostPartsRead);
  for (let at = item + 1; at < end && parts.length < mostTextsRead; at++) {
    const { role, text, value, edited, grouping, ticking } = elementAt(screen, at);
    const holdsElement = isInside(screen, element, at);
    const isOtherRow =
      grouping === Grouping.ITEM &&
      !holdsElement &&
      subtreeOf(screen, at).some((part) => isTwin(screen, part, element));
    if (at === element || isOtherRow || role === 'button') at = endOf(screen, at) - 1;
    else if (ticking) continue;
    else if (!holdsElement) add(at, text || (edited || role === 'progressbar' ? '' : value));
    else if (role === 'text') add(at, proseOf(screen, at));
  }
  return parts;
}

export function ownTextsOf(screen: Screen, item: number, element: number): string[] {
  return ownPartsOf(screen, item, element).map(({ text }) => text);
}

function rowsAround(screen: Screen, index: number): number[] {
  const bareRow = ['button', 'link', 'clickable'].includes(elementAt(screen, index).role)
    ? itemsAround(screen, index, true).find((at) => isBareRow(screen, at, index))
    : undefined;
  return bareRow === undefined ? itemsAround(screen, index, false) : [bareRow];
}

/** Whether nothing in the rows around these elements differs. */
export function inEqualRows(screen: Screen, indexes: number[]): boolean {
  const contents = indexes.map((index) => rowsAround(screen, index).flatMap((row) => ownTextsOf(screen, row, index)));
  return new Set(contents.map((texts) => texts.join('\n'))).size === 1;
}

/** A row's title link is the row's name, and needs no other. */
function namesItsItem(screen: Screen, index: number, item: number, values: string[]): boolean {
  const element = elementAt(screen, index);
  const label = labelOf(element);
  if (values.some((value) => value.length > 2 && containsWords(label, value))) return true;
  if (element.role === 'button' || !label) return false;
  const first = subtreeOf(screen, item)
    .slice(1)
    .find((at) => elementAt(screen, at).text);
  const lead = first === undefined ? undefined : elementAt(screen, first);
  return (
    lead !== undefined &&
    sameLabel(lead.text, label) &&
    (hasPeers(screen, item) || lead.role === 'heading' || element.role !== 'link')
  );
}

/** The fewest texts that tell the element's item from those of its lookalikes, first of all those that are named. */
export function itemTexts(
  screen: Screen,
  index: number,
  lookalikes: number[],
  values: string[],
  sentence: Sentence,
): string[] {
  const element = elementAt(screen, index);
  const items = rowsAround(screen, index);
  const [innermost] = items;
  if (innermost === undefined || (lookalikes.length === 0 && namesItsItem(screen, index, innermost, values))) return [];

  const textsAround = (at: number, around: number[]): string[] =>
    around.flatMap((item) => ownTextsOf(screen, item, at));
  const own = (lookalikes.length === 0 ? [innermost] : items)
    .flatMap((item) => ownPartsOf(screen, item, index))
    .filter(({ text, isLabel }) => !isLabel && !sameLabel(text, labelOf(element)) && /[\p{L}\p{N}]/u.test(text));
  // Of the rest, numbers, dates and ids tend to change between runs, and a link after the title is often an action.
  const rank = ({ at, text }: OwnPart): number => {
    const isLeading = leadsRow(screen, at);
    const holdsValue = values.some((value) => value && containsWords(text, value));
    const naming = namingOf(sentence, text);
    // "Set Bob's role to Admin" names two cells, of which the title says which row is meant.
    if (naming > 1 || (naming > 0 && isLeading))
      return -naming - 4 * Number(isLeading || naming === byId) - 8 * Number(holdsValue);
    if (holdsValue) return 0;
    const isAction = !isLeading && isControl(elementAt(screen, at)) && elementAt(screen, at).text !== '';
    return 1 + Number(/\p{N}/u.test(text)) + Number(!/\p{L}{2}/u.test(text)) + 3 * Number(isAction);
  };
  const ranked = own
    .map((part) => ({ text: part.text, rank: rank(part) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ text }) => text);

  let rivals = lookalikes.map((at) => new Set(textsAround(at, itemsAround(screen, at, true)).map(normalize)));
  const sharers = (text: string): Set<string>[] => rivals.filter((texts) => texts.has(normalize(text)));
  const chosen: string[] = [];
  for (const text of ranked) {
    const left = sharers(text);
    if (left.length === rivals.length && rivals.length > 0) continue;
    chosen.push(text);
    rivals = left;
    if (rivals.length === 0) break;
  }
  return chosen.length > 0 ? chosen : ranked.slice(0, 1);
}

/** The texts and values of each row or card, in order. */
export function rowsOf(screen: Screen): string[][] {
  const isRow = ({ grouping, visibility }: Element): boolean =>
    grouping === Grouping.ITEM && visibility !== Visibility.BEHIND_MODAL;
  const isOwnText = (row: number, at: number): boolean =>
    !ancestorsOf(screen, at).some((outer) => outer > row && elementAt(screen, outer).text);
  return indexesWhere(screen, isRow).map((row) =>
    subtreeOf(screen, row)
      .filter((at) => at > row && isOwnText(row, at))
      .map((at) => elementAt(screen, at).text || elementAt(screen, at).value)
      .filter(Boolean),
  );
}
