// One element as a model reads it.
import { Affordance, type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { quote, sameLabel } from './text.ts';
import { centreOf, elementAt, endOf, isControl } from './tree.ts';

const optionsBudget = 600;
const verbs: Partial<Record<Affordance, string>> = {
  [Affordance.EDITABLE]: 'type',
  [Affordance.SELECTABLE]: 'select',
  [Affordance.UPLOADABLE]: 'upload',
  [Affordance.SCROLLABLE]: 'scroll',
  [Affordance.DRAGGABLE]: 'drag',
};
const places: Partial<Record<Visibility, string>> = {
  [Visibility.SCROLLED_OUT]: 'offscreen',
  [Visibility.COVERED]: 'covered',
  [Visibility.BEHIND_MODAL]: 'behind-dialog',
};

function statesOf({ disabled, checked, selected, expanded, focused }: Element): (string | false)[] {
  return [
    disabled && 'disabled',
    checked !== undefined && (checked ? 'checked' : 'unchecked'),
    selected === true && 'selected',
    expanded !== undefined && (expanded ? 'expanded' : 'collapsed'),
    focused && 'focused',
  ];
}

/** Nothing if the options have rows of their own, as those of an open list do. */
function optionsOf(screen: Screen, index: number): string | false {
  const { options } = elementAt(screen, index);
  const parts = screen.elements.slice(index + 1, endOf(screen, index));
  if (options.length === 0 || parts.filter(({ role }) => role === 'option').length >= options.length) return false;
  let spent = 0;
  const listed = options
    .map((option) => quote(option, 60))
    .filter((quoted) => {
      spent += quoted.length + 1;
      return spent <= optionsBudget;
    });
  const more = options.length - listed.length;
  return `options=[${listed.join(',')}${more > 0 ? `,… ${more} more` : ''}]`;
}

/** A field may have taken its name from an asterisk or a counter beside it, which says nothing of what it is for. */
export function shownNameOf({ name, accepts }: Element): string {
  const isField = accepts.includes(Affordance.EDITABLE) || accepts.includes(Affordance.SELECTABLE);
  return isField && !/\p{L}/u.test(name) ? '' : name;
}

/** How to act on it, and where. An option of a native list is chosen by its text. */
function handlesOf(screen: Screen, index: number): (string | false | undefined)[] {
  const element = elementAt(screen, index);
  const { x, y } = centreOf(element.bounds);
  const isNativeOption = element.role === 'option' && Boolean(screen.elements[element.parent]?.options.length);
  return [
    ...element.accepts.map((affordance) => verbs[affordance]),
    !isNativeOption && (places[element.visibility] ?? (isControl(element) && `@${Math.round(x)},${Math.round(y)}`)),
  ];
}

export function rowOf(screen: Screen, index: number, toAct: boolean): string {
  const element = elementAt(screen, index);
  const { role, text, value, placeholder, grouping, hint, tooltip, inputType, visibility } = element;
  const name = shownNameOf(element);
  const repeatsParts = role !== 'text' && role !== 'heading' && endOf(screen, index) > index + 1;
  const kind = role === 'group' && grouping ? Grouping[grouping].toLowerCase() : role;
  return [
    `[${index}] ${kind}`,
    text && quote(text, repeatsParts ? 40 : 160),
    name && !sameLabel(name, text) && (text ? `name=${quote(name)}` : quote(name)),
    tooltip && !sameLabel(tooltip, name) && `tooltip=${quote(tooltip, 60)}`,
    inputType && `(${inputType})`,
    value && `value=${quote(value)}`,
    placeholder && !(name && (value || sameLabel(placeholder, name))) && `placeholder=${quote(placeholder)}`,
    optionsOf(screen, index),
    hint && !tooltip && !placeholder && `markup=${quote(hint)}`,
    ...statesOf(element),
    ...(toAct ? handlesOf(screen, index) : [places[visibility]]),
  ]
    .filter(Boolean)
    .join(' ');
}

/** For one of a long run of like controls, which follows the one before it on its line. */
export function briefRowOf(screen: Screen, index: number): string {
  const element = elementAt(screen, index);
  return [`[${index}]`, quote(element.text), ...statesOf(element)].filter(Boolean).join(' ');
}
