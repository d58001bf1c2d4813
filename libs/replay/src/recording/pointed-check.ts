// The check that a person means by pointing at an element.
import { create } from '@bufbuild/protobuf';
import { Affordance, type Element, type Fact, FactKind, FactSchema, type Rect, type Screen } from '@qa-agent/proto';
import { centreOf, elementAt, routePatternOf, subtreeOf, verifyFact } from '@qa-agent/screen';
import { literal } from '@qa-agent/text/templates';
import { Declined } from './declined.ts';
import { labelFor, scopesFor } from './naming.ts';

const longestText = 120;

const gapBetween = (a: Rect | undefined, b: Rect | undefined): number =>
  Math.abs(centreOf(a).x - centreOf(b).x) - ((a?.width ?? 0) + (b?.width ?? 0)) / 2;

function stateOf({ checked, disabled, selected, value, accepts }: Element): Partial<Fact> | undefined {
  const state = (name: string): Partial<Fact> => ({ kind: FactKind.HAS_STATE, value: name });
  if (checked !== undefined) return state(checked ? 'checked' : 'unchecked');
  if (disabled) return state('disabled');
  if (accepts.includes(Affordance.EDITABLE) || accepts.includes(Affordance.SELECTABLE))
    return { kind: FactKind.HAS_VALUE, value: literal(value) };
  return selected ? state('selected') : undefined;
}

/** A page may draw "3 items left" in three pieces, and "3" alone would prove little. */
function lineAround(screen: Screen, index: number): string | undefined {
  const { parent, bounds } = elementAt(screen, index);
  const pieces =
    parent > 0
      ? subtreeOf(screen, parent)
          .slice(1)
          .map((at) => elementAt(screen, at))
      : [];
  const isOneLine = pieces.every(
    (piece, at) =>
      piece.role === 'text' &&
      Math.abs(centreOf(piece.bounds).y - centreOf(bounds).y) < (bounds?.height ?? 0) / 2 &&
      (at === 0 || gapBetween(pieces[at - 1]?.bounds, piece.bounds) < (bounds?.height ?? 0)),
  );
  return pieces.length > 1 && isOneLine ? pieces.map(({ text }) => text).join(' ') : undefined;
}

/** Text that also shows elsewhere is tied to the narrowest place, or that other showing would pass the check. */
function showing(screen: Screen, index: number, whole: string): Fact | undefined {
  const text = literal(whole.length > longestText ? whole.slice(0, longestText).replace(/\s+\S*$/, '') : whole);
  const fitting = scopesFor(screen, index)
    .map((within) => create(FactSchema, { kind: FactKind.SHOWS, text, within: literal(within) }))
    .map((fact) => ({ fact, ...verifyFact(screen, fact) }))
    .filter(({ result, fact }) => result.holds && fact.within !== text);
  const [best] = fitting.toSorted((a, b) => a.witnesses.length - b.witnesses.length);
  return best?.fact;
}

export function factAbout(screen: Screen, index: number): Fact {
  const element = elementAt(screen, index);
  if (element.inputType === 'password' || element.value.includes('${secret.'))
    throw new Declined('A secret cannot be checked.');
  const state = stateOf(element);
  if (!state && element.text) {
    const line = lineAround(screen, index);
    const fact = (line && showing(screen, index, line)) || showing(screen, index, element.text);
    if (fact) return fact;
  }
  const locator = element.accepts.length > 0 ? labelFor(screen, index, 'read') : undefined;
  if (!locator) throw new Declined('There is nothing there that a check could name. Point at text or at a control.');
  const { kind = FactKind.HAS_STATE, value = 'enabled' } = state ?? {};
  return create(FactSchema, { kind, value, text: locator.label, within: locator.within });
}

/** A check that was typed in, or one of the present address. */
export function factAsGiven(screen: Screen, { kind, text }: Fact): Fact {
  if (kind === FactKind.AT_ROUTE) return create(FactSchema, { kind, text: literal(routePatternOf(screen.url)) });
  if (![FactKind.SHOWS, FactKind.LACKS].includes(kind) || !text.trim()) throw new Declined('Give the text to check.');
  return create(FactSchema, { kind, text: literal(text.trim()) });
}
