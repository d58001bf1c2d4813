import { create } from '@bufbuild/protobuf';
import {
  type Element,
  type Fact,
  FactKind,
  type FactResult,
  FactResultSchema,
  Grouping,
  MissReason,
  type Screen,
  Visibility,
} from '@qa-agent/proto';
import { display } from '@qa-agent/template';
import { noticesOn } from './change.ts';
import { findByLabel, whereIs } from './find-by-label.ts';
import { isShown, sightingsOf } from './passages.ts';
import { matchesRoute, routeOf } from './route.ts';
import { covered, type Scope, scopesOf } from './scopes.ts';
import { containsWords, normalize, quote } from './text.ts';
import { elementAt, indexesWhere, isInside, nearest } from './tree.ts';

export interface Verification {
  /** Its fact says whether the texts were found whole. */
  result: FactResult;
  /** The elements that bear on it, whether or not they are in view. */
  witnesses: number[];
}

type Finding = Partial<Pick<FactResult, 'holds' | 'observed' | 'unclear'>> & { witnesses?: number[]; whole?: boolean };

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

export function factInWords(fact: Fact): string {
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

function contentsOf(screen: Screen, scopes: Scope[] | undefined): string {
  const texts = indexesWhere(screen, (element) => element.text && element.visibility === Visibility.IN_VIEW);
  const shown = (scopes ? covered(screen, texts, scopes) : texts).map((at) => elementAt(screen, at).text);
  return `${scopes ? 'it' : 'the screen'} shows ${quote([...new Set(shown)].join(' · '), 300)}`;
}

function findText(screen: Screen, fact: Fact, scopes: Scope[] | undefined, countsHidden: boolean): Finding {
  const text = display(fact.text);
  const sightings = sightingsOf(screen, text).filter(({ whole }) => whole || !fact.wholeText);
  const present = sightings.map(({ index }) => index);
  const witnesses = scopes ? covered(screen, present, scopes) : present;
  const shown = witnesses.filter((at) => isShown(elementAt(screen, at)));
  const whole = shown.length > 0 && (fact.kind === FactKind.SHOWS ? 'some' : 'every');
  const saidWhole = new Set(sightings.filter((sighting) => sighting.whole).map(({ index }) => index));
  const isWhole = whole && shown[whole]((at) => saidWhole.has(at));
  if (fact.kind === FactKind.HAS_COUNT) {
    return {
      holds: shown.length === Number(display(fact.value)),
      observed: `it is shown ${shown.length} times`,
      witnesses,
      whole: isWhole,
    };
  }
  if (fact.kind === FactKind.LACKS) {
    const [first] = countsHidden
      ? witnesses
      : witnesses.filter((at) => elementAt(screen, at).visibility !== Visibility.BEHIND_MODAL);
    return {
      holds: first === undefined,
      observed: first === undefined ? '' : `there is ${whereIs(screen, first)}`,
      witnesses,
    };
  }
  if (shown.length > 0) return { holds: true, witnesses, whole: isWhole };
  if (!scopes && screen.passedNotices.some((notice) => containsWords(notice, text))) return { holds: true };
  const [hidden] = witnesses;
  const cover =
    hidden !== undefined && elementAt(screen, hidden).visibility === Visibility.BEHIND_MODAL
      ? 'a dialog'
      : 'something else';
  return {
    observed: `${hidden === undefined ? '' : `it is hidden behind ${cover}; `}${contentsOf(screen, scopes)}`,
    witnesses,
  };
}

function findState(screen: Screen, fact: Fact): Finding {
  const wanted = display(fact.value);
  const found = findByLabel(screen, display(fact.text), display(fact.within), 'read');
  if (found.index === undefined) return { observed: found.message, unclear: found.reason === MissReason.AMBIGUOUS };
  const element = elementAt(screen, found.index);
  if (element.visibility === Visibility.BEHIND_MODAL) return { observed: 'it is hidden behind a dialog' };
  if (found.plain) return { observed: `there is no control ${quote(display(fact.text))}, only text` };
  if (fact.kind === FactKind.HAS_VALUE) {
    return {
      holds: normalize(element.value) === normalize(wanted),
      observed: `it has the value ${quote(element.value, 200)}`,
    };
  }
  const actual = [...states].filter(([, holds]) => holds(element)).map(([state]) => state);
  return { holds: actual.includes(wanted), observed: `it is ${actual.join(', ')}` };
}

/** A learned fact of absence also fails on text behind a dialog, which may be an error that hides the truth. */
export function verifyFact(screen: Screen, fact: Fact, isLearned: boolean): Verification {
  const scopes = fact.within ? scopesOf(screen, display(fact.within), fact.wholeWithin) : undefined;
  const find = (): Finding => {
    if (fact.kind === FactKind.AT_ROUTE) {
      return {
        holds: matchesRoute(screen.url, display(fact.text)),
        observed: `it is ${quote(routeOf(screen.url), 200)}`,
      };
    }
    if (!normalize(display(fact.text))) return { observed: 'the text to look for is empty', unclear: true };
    if (scopes?.length === 0) return { observed: `nothing shows ${quote(display(fact.within))}` };
    if (fact.kind === FactKind.HAS_STATE || fact.kind === FactKind.HAS_VALUE) return findState(screen, fact);
    const isAboutText = [FactKind.SHOWS, FactKind.LACKS, FactKind.HAS_COUNT].includes(fact.kind);
    return isAboutText
      ? findText(screen, fact, scopes, isLearned)
      : { observed: 'it cannot be checked', unclear: true };
  };
  const { holds = false, observed, unclear, witnesses = [], whole = false } = find();
  const asFound = { ...fact, wholeText: whole, wholeWithin: holds && (scopes?.every((scope) => scope.whole) ?? false) };
  const result = create(FactResultSchema, {
    fact: asFound,
    holds,
    unclear,
    expected: factInWords(fact),
    observed: holds ? '' : observed,
  });
  return { result, witnesses };
}

/** Whether a fact that holds on `screen` came about after `baseline`: it was false there, or its notice is a new one. */
export function turnedTrue(baseline: Screen, screen: Screen, fact: Fact): boolean {
  if (!verifyFact({ ...baseline, passedNotices: [] }, fact, true).result.holds) return true;
  if (fact.kind !== FactKind.SHOWS) return false;
  const renewed = [...noticesOn(screen)].filter(([key]) => !noticesOn(baseline).has(key)).map(([, index]) => index);
  const inNotices = verifyFact(screen, fact, true).witnesses.filter(
    (at) => nearest(screen, at, Grouping.NOTICE) !== undefined,
  );
  return (
    inNotices.some((at) => renewed.some((notice) => isInside(screen, at, notice))) ||
    screen.passedNotices.some((notice) => containsWords(notice, display(fact.text)))
  );
}
