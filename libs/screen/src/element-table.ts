// The screen as a model reads it.
import { Affordance, type Element, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { routeOf } from './route.ts';
import { quote, sameLabel } from './text.ts';
import { ancestorsOf, centreOf, elementAt, endOf, isControl } from './tree.ts';

// About 2,500 tokens.
const defaultBudget = 9000;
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

function rowOf(screen: Screen, index: number): string {
  const element = elementAt(screen, index);
  const { name, text, value, placeholder, grouping, hint, tooltip, inputType, visibility } = element;
  const repeatsParts = element.role !== 'text' && element.role !== 'heading' && endOf(screen, index) > index + 1;
  const kind = element.role === 'group' && grouping ? Grouping[grouping].toLowerCase() : element.role;
  const centre = centreOf(element.bounds);
  return [
    `[${index}] ${kind}`,
    text && quote(text, repeatsParts ? 40 : 160),
    name && !sameLabel(name, text) && (text ? `name=${quote(name)}` : quote(name)),
    tooltip && !sameLabel(tooltip, name) && `tooltip=${quote(tooltip, 60)}`,
    inputType && `(${inputType})`,
    value && `value=${quote(value)}`,
    placeholder && !value && `placeholder=${quote(placeholder)}`,
    optionsOf(screen, index),
    hint && `markup=${quote(hint)}`,
    ...statesOf(element),
    ...element.accepts.map((affordance) => verbs[affordance]),
    places[visibility] ?? (isControl(element) && `@${Math.round(centre.x)},${Math.round(centre.y)}`),
  ]
    .filter(Boolean)
    .join(' ');
}

function priorityOf(element: Element): number {
  const order = [Visibility.IN_VIEW, Visibility.COVERED, Visibility.SCROLLED_OUT, Visibility.BEHIND_MODAL];
  return order.indexOf(element.visibility) * 2 + (isControl(element) || element.role === 'heading' ? 0 : 1);
}

/** Within the budget (in characters), what is in view comes first, and controls before text. */
export function elementTable(screen: Screen, budget: number = defaultBudget): string {
  const isWorthARow = ({ role, grouping, accepts }: Element): boolean =>
    accepts.length > 0 ||
    (grouping !== Grouping.PAGE &&
      role !== 'columnheader' &&
      role !== 'term' &&
      (role !== 'group' || grouping !== Grouping.GROUPING_UNSPECIFIED));
  const wanted = screen.elements
    .map((element, index) => ({ element, index, priority: priorityOf(element) }))
    .filter(({ element }) => isWorthARow(element));
  const rows = new Map<number, string>();
  let spent = 0;
  for (const { index } of wanted.toSorted((a, b) => a.priority - b.priority)) {
    const chain = [index, ...ancestorsOf(screen, index)].filter((at) => isWorthARow(elementAt(screen, at)));
    const added = chain.flatMap((at, height) =>
      rows.has(at) ? [] : [[at, ' '.repeat(chain.length - 1 - height) + rowOf(screen, at)] as const],
    );
    spent += added.reduce((sum, [, row]) => sum + row.length + 1, 0);
    if (spent > budget) break;
    for (const [at, row] of added) rows.set(at, row);
  }
  const leftOut = wanted.length - rows.size;
  return [
    `address ${quote(routeOf(screen.url), 200)}, title ${quote(screen.title)}, ${screen.width}x${screen.height}`,
    screen.nativeDialog && `A native ${screen.nativeDialog} dialog is open. The screenshot does not show it.`,
    ...[...rows].sort(([a], [b]) => a - b).map(([, row]) => row),
    leftOut > 0 && `(${leftOut} more elements are not listed; scroll to bring them in)`,
    ...screen.passedNotices
      .slice(-5)
      .map((notice) => `notice shown since the last action, now gone: ${quote(notice, 160)}`),
  ]
    .filter(Boolean)
    .join('\n');
}
