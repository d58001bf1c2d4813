// What an element's markup says of how it should look. A look that changes while this stays the same was not asked for by the page.
import { parentOf } from './flat-tree.ts';
import { hash } from './picture.ts';

type Hash = (element: Element) => string;

export interface Markup {
  /** Of every class, inline style and state of an element, its ancestors and their children. */
  stateOf: Hash;
  /** Of the tags, classes and states of it and its ancestors, and of the places that inline styles give them. */
  castOf: Hash;
  /** Its cast, and that with no places: a place that was already inline is a script's to change, and a first one is an edit. */
  partyOf: Hash;
}

const mostChildren = 12;
const telling = /^(class|style|open|data-.*|aria-(?!label|describedby|controls|owns).*)$/;
const word = /^[a-z_-]{0,24}$/i;
const places =
  /(?:^|;)\s*(?:(?:--|grid-|(?:left|right|top|bottom|inset|transform|translate|z-index)\s*:)[^;]*|(?:width|height)\s*:[^;]*%)/g;

/** A long number is an id or a time. */
const withoutIds = (value: string): string => value.replace(/\d{4,}/g, '0');

/** A step is styled by which of its siblings is the current one, and a pane is sized by its neighbour. The roots' children come and go. */
function classesIn(parent: Element): string {
  const isRoot = parent === document.body || parent === document.documentElement;
  let [classes, child] = ['', isRoot ? null : parent.firstElementChild];
  for (let count = 0; child && count < mostChildren; count++, child = child.nextElementSibling)
    classes += `${['class', 'style', 'aria-current'].map((name) => child?.getAttribute(name))} `;
  return classes;
}

/** A stylesheet can fold a pane or strike a label by the box beside it. */
function ticksIn(parent: Element): string {
  let [ticks, child] = ['', parent.firstElementChild];
  for (let count = 0; child && count < mostChildren; count++, child = child.nextElementSibling)
    if (child instanceof HTMLInputElement && child.checked) ticks += ` ${count}`;
  return ticks;
}

function attributesOf(element: Element, counts: (name: string, value: string) => boolean): string {
  let said = element.localName;
  for (const name of element.getAttributeNames()) {
    const value = telling.test(name) ? element.getAttribute(name) : null;
    if (value !== null && counts(name, value)) said += ` ${name}=${name === 'style' ? value : withoutIds(value)}`;
  }
  return said;
}

function withAncestors(describe: (element: Element) => string): Hash {
  const known = new Map<Element, string>();
  return function hashOf(element: Element): string {
    let own = known.get(element);
    if (own) return own;
    const parent = parentOf(element);
    own = hash(`${parent ? hashOf(parent) : ''} ${describe(element)}`);
    known.set(element, own);
    return own;
  };
}

/** For one reading of the page. */
export function readMarkup(): Markup {
  const roleOf = (element: Element): string =>
    attributesOf(element, (name, value) => name === 'class' || (name !== 'style' && word.test(value))) +
    ticksIn(element);
  const castOf = withAncestors((one) => roleOf(one) + (one.getAttribute('style')?.match(places) ?? ''));
  const unplacedCastOf = withAncestors(roleOf);
  return {
    stateOf: withAncestors((one) => `${attributesOf(one, () => true)} ${classesIn(one)}`),
    castOf,
    partyOf: (element) => `${castOf(element)} ${unplacedCastOf(element)}`,
  };
}
