// What an element's markup says of how it should look. While that and the data stay the same, only a stylesheet can change it.
import { parentOf } from './flat-tree.ts';
import { hash } from './picture.ts';

const mostChildren = 12;
const telling = /^(class|style|open|data-.*|aria-(?!label|describedby|controls|owns).*)$/;

/** Answers with a hash of the classes, inline styles and states of an element and its ancestors. */
export type StateOf = (element: Element) => string;

/** A step is styled by which of its siblings is the current one, and a pane is sized by its neighbour. The body's children come and go. */
function classesIn(parent: Element): string {
  let [classes, child] = ['', parent === document.body ? null : parent.firstElementChild];
  for (let count = 0; child && count < mostChildren; count++, child = child.nextElementSibling)
    classes += `${['class', 'style', 'aria-current'].map((name) => child?.getAttribute(name))} `;
  return classes;
}

/** For one reading of the page. */
export function markupStates(): StateOf {
  const known = new Map<Element, string>();
  const stateOf: StateOf = (element) => {
    let state = known.get(element);
    if (state) return state;
    const parent = parentOf(element);
    const own = element.getAttributeNames().flatMap((name) => {
      const value = telling.test(name) ? (element.getAttribute(name) ?? '') : undefined;
      // A long number is an id or a time.
      return value === undefined ? [] : `${name}=${name === 'style' ? value : value.replace(/\d{4,}/g, '0')}`;
    });
    state = hash(`${parent ? stateOf(parent) : ''} ${element.localName} ${own.join()} ${classesIn(element)}`);
    known.set(element, state);
    return state;
  };
  return stateOf;
}
