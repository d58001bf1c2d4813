import { create } from '@bufbuild/protobuf';
import {
  type Element,
  type Fact,
  FactKind,
  type FactResult,
  FactResultSchema,
  FactSchema,
  MissReason,
  type Relation,
  type Screen,
  Visibility,
} from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { noticesOn } from './change.ts';
import { findByLabel } from './find-by-label.ts';
import { type Finding, findText, passedNoticesWith, worthKeeping } from './find-text.ts';
import { withoutLocale } from './language/locale-prefix.ts';
import { findRelation } from './relations/verify.ts';
import { relationInWords } from './relations/words.ts';
import { matchesRoute, routeOf } from './route.ts';
import { narrow, scopesOf } from './scopes.ts';
import { contentOf, findSelected, selectedBy } from './selectors.ts';
import { normalize, quote } from './text.ts';
import { elementAt, isControl, isInside } from './tree.ts';
import { gistOf } from './wording.ts';

export interface Verification {
  /** Its fact says whether the texts were found whole, and in which texts. */
  result: FactResult;
  /** The elements that bear on it, whether or not they are in view. */
  witnesses: number[];
}

const states = new Map<string, (element: Element) => boolean>(
  Object.entries({
    enabled: ({ disabled }: Element) => !disabled,
    disabled: ({ disabled }: Element) => disabled,
    checked: ({ checked }: Element) => checked === true,
    unchecked: ({ checked }: Element) => checked === false,
    selected: ({ selected }: Element) => selected === true,
    unselected: ({ selected }: Element) => selected !== true,
    expanded: ({ expanded }: Element) => expanded === true,
    collapsed: ({ expanded }: Element) => expanded === false,
    focused: ({ focused }: Element) => focused,
  }),
);

export function factOfRelation(relation: Relation): Fact {
  return create(FactSchema, { kind: FactKind.RELATES, text: relationInWords(relation), relation });
}

export function factInWords(fact: Fact): string {
  if (fact.relation) return display(relationInWords(fact.relation));
  const [text, value] = [quote(display(fact.text), 200), display(fact.value)];
  const where = fact.within && ` in ${quote(display(fact.within), 200)}`;
  const words: Partial<Record<FactKind, string>> = {
    [FactKind.SHOWS]: `${text} is shown${where}`,
    [FactKind.LACKS]: `${text} is not shown${where}`,
    [FactKind.HAS_STATE]: `${text}${where} is ${value}`,
    [FactKind.HAS_VALUE]: `${text}${where} has the value ${quote(value, 200)}`,
    [FactKind.HAS_COUNT]: `${text} is shown exactly ${value} time${value === '1' ? '' : 's'}${where}`,
    [FactKind.AT_ROUTE]: `the address is ${text}`,
  };
  return words[fact.kind] ?? 'an unknown kind of fact holds';
}

function findState(screen: Screen, fact: Fact): Finding {
  const wanted = display(fact.value);
  const found = findByLabel(screen, display(fact.text), display(fact.within), 'read', undefined, fact.picking?.nth);
  if (found.index === undefined) return { observed: found.message, unclear: found.reason === MissReason.AMBIGUOUS };
  const element = elementAt(screen, found.index);
  if (element.visibility === Visibility.BEHIND_MODAL) return { observed: 'it is hidden behind a dialog' };
  // Whatever is no control would count as enabled and unselected.
  const isInert =
    fact.picking?.labelSelects && fact.kind === FactKind.HAS_STATE && !isControl(element) && !element.selected;
  if (isInert) return { observed: `${display(fact.text)} is not a control`, unclear: true };
  if (found.plain) return { observed: `there is no control ${quote(display(fact.text))}, only text` };
  if (fact.kind === FactKind.HAS_VALUE) {
    const value = fact.picking?.labelSelects && !isControl(element) ? contentOf(screen, found.index) : element.value;
    return {
      holds: normalize(value) === normalize(wanted),
      observed: `it has the value ${quote(value, 200)}`,
      placeFound: true,
    };
  }
  const actual = [...states].filter(([, holds]) => holds(element)).map(([state]) => state);
  return { holds: actual.includes(wanted), observed: `it is ${actual.join(', ')}`, placeFound: true };
}

function find(screen: Screen, fact: Fact): Finding & { wholeWithin?: boolean } {
  if (fact.kind === FactKind.RELATES) return findRelation(screen, fact);
  if (fact.kind === FactKind.AT_ROUTE) {
    const bare = (route: string): string => withoutLocale(route, screen.locales);
    return {
      holds: matchesRoute(screen.url, display(fact.text)) || matchesRoute(bare(screen.url), bare(display(fact.text))),
      observed: `it is ${quote(routeOf(screen.url), 200)}`,
    };
  }
  if (!normalize(display(fact.text))) return { observed: 'the text to look for is empty', unclear: true };
  const scopes = fact.within ? scopesOf(screen, display(fact.within), fact.wholeWithin) : undefined;
  if (scopes?.length === 0) return { observed: `nothing shows ${quote(display(fact.within))}` };
  const wholeWithin = scopes?.every((scope) => scope.whole);
  if (fact.kind === FactKind.HAS_STATE || fact.kind === FactKind.HAS_VALUE)
    return { ...findState(screen, fact), wholeWithin };
  const selected = selectedBy(screen, display(fact.text));
  if (selected) return findSelected(fact, scopes ? narrow(screen, selected, scopes) : selected);
  const isAboutText = [FactKind.SHOWS, FactKind.LACKS, FactKind.HAS_COUNT].includes(fact.kind);
  return isAboutText
    ? { ...findText(screen, fact, scopes), wholeWithin }
    : { observed: 'it cannot be checked', unclear: true };
}

/** Written and learned facts are read alike. */
export function verifyFact(screen: Screen, fact: Fact): Verification {
  const { holds = false, observed, unclear, witnesses = [], ...found } = find(screen, fact);
  const result = create(FactResultSchema, {
    fact: {
      ...fact,
      wholeText: found.whole ?? false,
      wholeWithin: holds && (found.wholeWithin ?? false),
      matched: holds ? worthKeeping(fact, [...(found.wordings ?? []), ...(found.notices ?? [])]) : fact.matched,
    },
    holds,
    unclear,
    placeFound: !holds && found.placeFound,
    lostTexts: found.lostTexts,
    expected: factInWords(fact),
    observed: holds ? '' : observed,
  });
  return { result, witnesses };
}

function hasGained(before: string[], after: string[]): boolean {
  if (after.length > before.length) return true;
  const known = new Set(before);
  const fresh = after.filter((wording) => !known.has(wording));
  const gists = new Set(fresh.length > 0 ? before.map(gistOf) : []);
  return fresh.some((wording) => !gists.has(gistOf(wording)));
}

/**
 * Whether a fact that holds on `screen` came about after `baseline`: it was false there, its text shows in a further
 * place, or its notice is a new one.
 */
export function turnedTrue(baseline: Screen, screen: Screen, fact: Fact): boolean {
  // A screen from before a selector's first use cannot say what it matched.
  const isUnknown = (name: string): boolean => screen.selectors.includes(name) && !baseline.selectors.includes(name);
  if ([fact.text, fact.within].map(display).some(isUnknown)) return false;
  const before = find({ ...baseline, passedNotices: [] }, fact);
  if (!before.holds) return true;
  if (fact.kind !== FactKind.SHOWS) return false;
  const { witnesses = [], wordings = [] } = find(screen, fact);
  if (hasGained(before.wordings ?? [], wordings)) return true;
  const renewed = [...noticesOn(screen)].filter(([key]) => !noticesOn(baseline).has(key)).map(([, index]) => index);
  return (
    witnesses.some((at) => renewed.some((notice) => isInside(screen, at, notice))) ||
    passedNoticesWith(screen, fact).length > 0
  );
}
