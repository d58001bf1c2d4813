// Elements that a test names by a selector. The device marks those that match, since only it can tell.
import { Affordance, type Element, type Fact, FactKind, type Screen } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { ancestorsOf, elementAt, endOf, holdsPoint, isControl } from './tree.ts';

export interface Selector {
  by: 'css' | 'test-id';
  value: string;
}

/** How a selector reads where it stands in a label's place. */
export const selectorName = ({ by, value }: Selector): string => `{ ${by}: ${value} }`;

export function parseSelector(name: string): Selector | undefined {
  const [, by, value = ''] = /^\{ (css|test-id): (.*) \}$/s.exec(name) ?? [];
  return by ? { by: by as Selector['by'], value } : undefined;
}

const testIdAttributes = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];

export function cssOf({ by, value }: Selector): string {
  const quoted = `"${value.replace(/["\\]/g, '\\$&').replace(/[\n\r\f]/g, (one) => `\\${one.charCodeAt(0).toString(16)} `)}"`;
  return by === 'css' ? value : testIdAttributes.map((attribute) => `[${attribute}=${quoted}]`).join(',');
}

/** Undefined if `name` is none of the test's selectors. An element comes once for each match that it stands for. */
export function selectedBy(screen: Screen, name: string): number[] | undefined {
  if (!screen.selectors.includes(name)) return undefined;
  return screen.elements.flatMap(({ selectors }, index) => selectors.filter((own) => own === name).map(() => index));
}

/** The match that an element was found in, or itself. */
export const selectedAround = (screen: Screen, index: number, name: string): number =>
  [index, ...ancestorsOf(screen, index)].find((at) => elementAt(screen, at).selectors.includes(name)) ?? index;

const partsOf = (screen: Screen, index: number): Element[] => screen.elements.slice(index + 1, endOf(screen, index));

/** A library often puts the test id on a wrapper, so the one control in it that `isMeant` stands for it. */
export function controlIn(screen: Screen, index: number, isMeant: (part: Element) => boolean): number {
  const parts = partsOf(screen, index);
  const [only, ...others] = parts.filter((part) => isControl(part) && isMeant(part));
  return only && others.length === 0 ? index + 1 + parts.indexOf(only) : index;
}

export function isUnderTap({ tapPoint }: Element, { bounds }: Element): boolean {
  return tapPoint !== undefined && holdsPoint(bounds, tapPoint, 0);
}

const isField = ({ accepts }: Element): boolean =>
  accepts.includes(Affordance.EDITABLE) || accepts.includes(Affordance.SELECTABLE);

/** A field's value, or else all the text in the element. */
export function contentOf(screen: Screen, index: number): string {
  const texts: string[] = [];
  for (let at = index; at < endOf(screen, index); ) {
    const element = elementAt(screen, at);
    const own = isField(element) ? element.value : element.text;
    if (own) texts.push(own);
    at = own || isField(element) ? endOf(screen, at) : at + 1;
  }
  return texts.join(' ');
}

/** For `see` and `not-see`, given the matches that are in scope. */
export function findSelected(
  { kind, value, picking }: Fact,
  matches: number[],
): { holds: boolean; observed: string; witnesses: number[] } {
  const witnesses = picking?.nth ? matches.slice(picking.nth - 1, picking.nth) : matches;
  const { length } = witnesses;
  const holds =
    kind === FactKind.HAS_COUNT
      ? String(length) === display(value).replace(/^0+\B/, '')
      : length > 0 === (kind === FactKind.SHOWS);
  const observed = `${matches.length || 'no'} element${matches.length > 1 ? 's match' : ' matches'}`;
  return { holds, observed, witnesses };
}
