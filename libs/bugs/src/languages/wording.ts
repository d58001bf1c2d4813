// Tells the app's own wording from its data, which is rightly the same in every language.
import { type Element, Grouping, type Screen } from '@qa-agent/proto';
import { nearest } from '@qa-agent/screen';

/** `field` and `control` are the app's words by their role. A `sentence` is only likely to be. */
export type WordingKind = 'field' | 'control' | 'sentence';

const fields = new Set(['textbox', 'searchbox']);
const controls = new Set(['button', 'tab', 'menuitem']);
const labels = new Set(['checkbox', 'radio', 'switch', 'combobox']);

export const textOf = ({ text, placeholder, name }: Element): string => text || placeholder || name;
export const wordsIn = (text: string): string[] => text.split(' ').filter((word) => /\p{L}{2}/u.test(word));
export const isInItem = (screen: Screen, index: number): boolean => nearest(screen, index, Grouping.ITEM) !== undefined;

function isInNavigation({ elements }: Screen, element: Element): boolean {
  for (let above = elements[element.parent]; above; above = elements[above.parent])
    if (above.role === 'navigation') return true;
  return false;
}

export function wordingKindOf(screen: Screen, element: Element, index: number): WordingKind | undefined {
  const { role, value, expanded } = element;
  const text = textOf(element);
  // An address or an example of one is the same in every language.
  if (!/\p{L}{4}/u.test(text) || /\S[@/.]\p{L}|\$\{/u.test(text) || text === value) return undefined;
  if (fields.has(role)) return 'field';
  // What opens a menu often says what is chosen in it: an account, a project, a branch.
  if (controls.has(role)) return expanded === undefined ? 'control' : undefined;
  // One word, such as Status or a brand, is too often the same by right.
  const { length: words } = wordsIn(text);
  if (role === 'link') return words > 1 && isInNavigation(screen, element) ? 'sentence' : undefined;
  if (role === 'columnheader') return words > 1 ? 'field' : undefined;
  if (isInItem(screen, index)) return undefined;
  const isLong = labels.has(role) ? words > 1 : role === 'text' && words > 3 && /[.!?]$/.test(text);
  return isLong ? 'sentence' : undefined;
}
