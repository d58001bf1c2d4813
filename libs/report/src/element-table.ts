import { Affordance, type Element, type Screen, Visibility } from '@qa-agent/proto';

export type ElementRow = [index: number, role: string, text: string, state: string, centre: string, accepts: string];

export interface ElementTable {
  rows: ElementRow[];
  /** How many rows the cap left out. */
  omitted: number;
}

export const maxRows = 200;
const maxTextLength = 160;

const visibilityWords: Partial<Record<Visibility, string>> = {
  [Visibility.SCROLLED_OUT]: 'scrolled out',
  [Visibility.COVERED]: 'covered',
  [Visibility.BEHIND_MODAL]: 'behind a modal',
};

function textOf({ name, text, value, placeholder, hint }: Element): string {
  const label = [...new Set([name, text])].filter(Boolean).join(' · ') || placeholder || (hint && `(${hint})`);
  const whole = value ? `${label} = "${value}"` : label;
  return whole.length > maxTextLength ? `${whole.slice(0, maxTextLength - 1)}…` : whole;
}

function stateOf({ disabled, checked, selected, expanded, focused, visibility }: Element): string {
  const states = [
    disabled && 'disabled',
    checked !== undefined && (checked ? 'checked' : 'unchecked'),
    selected && 'selected',
    expanded !== undefined && (expanded ? 'expanded' : 'collapsed'),
    focused && 'focused',
    visibilityWords[visibility],
  ];
  return states.filter(Boolean).join(', ');
}

function toRow(element: Element, index: number): ElementRow {
  const { bounds, role, accepts } = element;
  const centre = bounds && `${Math.round(bounds.x + bounds.width / 2)}, ${Math.round(bounds.y + bounds.height / 2)}`;
  const affordances = accepts.map((affordance) => Affordance[affordance]?.toLowerCase()).join(', ');
  return [index, role, textOf(element), stateOf(element), centre ?? '', affordances];
}

/** Where a screen has too many elements, the targets of actions are kept first, then what was in view. */
export function toElementTable(screen: Screen, targets: ReadonlySet<number>): ElementTable {
  const rank = ([index, element]: [number, Element]): number => {
    if (targets.has(index)) return 0;
    return element.visibility === Visibility.IN_VIEW ? 1 : 2;
  };
  const telling = [...screen.elements.entries()].filter(
    ([index, element]) => targets.has(index) || element.role !== 'group' || element.accepts.length || textOf(element),
  );
  const kept = telling.toSorted((a, b) => rank(a) - rank(b)).slice(0, Math.max(maxRows, targets.size));
  return {
    rows: kept.sort(([a], [b]) => a - b).map(([index, element]) => toRow(element, index)),
    omitted: telling.length - kept.length,
  };
}
