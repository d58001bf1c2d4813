// Decides whether a text is shown, absent, or shown so many times.
import { type Fact, FactKind, type FactResult, Grouping, type Screen, Visibility } from '@qa-agent/proto';
import { display, literal } from '@qa-agent/text/templates';
import { choosePlaces, isPlace, type Place, placesOf } from './anchors.ts';
import { whereIs } from './find-by-label.ts';
import { isShown, placeholdersWith, type Sighting, sightingsOf } from './passages.ts';
import { contentFirst } from './prominence.ts';
import type { Scope } from './scopes.ts';
import { containsWords, normalize, quote, unquoted } from './text.ts';
import { ancestorsOf, elementAt, indexesWhere, nearest, subtreeOf } from './tree.ts';
import { isWordedAs, wordingOf } from './wording.ts';

export interface Finding
  extends Partial<Pick<FactResult, 'holds' | 'observed' | 'unclear' | 'placeFound' | 'lostTexts'>> {
  witnesses?: number[];
  whole?: boolean;
  /** The text of each sighting that counts. */
  wordings?: string[];
  /** The whole texts of the notices that they are in. */
  notices?: string[];
}

const mostWordings = 5;
const largestNotice = 12;

/** The fact's `matched`. The shortest texts are kept, since they have the least in them that may change. */
export function worthKeeping({ kind, text }: Fact, wordings: string[]): string[] {
  const cut = [...new Set(wordings)].map((wording) => wordingOf(wording, unquoted(display(text))));
  const ordered = cut.sort().sort((a, b) => a.length - b.length);
  const kinds = new Map<string, string>();
  for (const wording of ordered) {
    const shape = wording.replace(/\p{N}+/gu, '0');
    if (!kinds.has(shape)) kinds.set(shape, wording);
  }
  // A count needs every one of them.
  if (kind === FactKind.HAS_COUNT && kinds.size > mostWordings) return [];
  return [...kinds.values()].slice(0, mostWordings).sort().map(literal);
}

/** Returns a test for whether a text that holds the fact's is worded as when the fact last held. */
function wordingTest(
  { locale }: Screen,
  { text, matched, wholeText }: Fact,
): (sighting: Pick<Sighting, 'wording' | 'whole'>) => boolean {
  const sought = unquoted(display(text));
  const known = matched.map((wording) => normalize(display(wording)));
  return ({ wording, whole }) =>
    known.length === 0 || isWordedAs(wording, sought, wholeText && !whole ? [] : known, locale);
}

/** A notice that has gone is known only by all that it said, and the next run may be too late to see more. */
function noticeAround(screen: Screen, { index }: Sighting): string[] {
  const notice = nearest(screen, index, Grouping.NOTICE);
  if (notice === undefined) return [];
  const isOutermost = (at: number): boolean =>
    !ancestorsOf(screen, at).some((outer) => outer >= notice && elementAt(screen, outer).text);
  const parts = subtreeOf(screen, notice).slice(0, largestNotice).filter(isOutermost);
  return [normalize(parts.map((at) => elementAt(screen, at).text).join(' '))];
}

const noticesWith = (screen: Screen, fact: Fact): string[] =>
  screen.passedNotices.filter((notice) => containsWords(notice, unquoted(display(fact.text)))).map(normalize);

export function passedNoticesWith(screen: Screen, fact: Fact): string[] {
  return noticesWith(screen, fact).filter((wording) => wordingTest(screen, fact)({ wording, whole: true }));
}

function pickIn<Found extends { index: number }>(places: Place[] | undefined, found: Found[]): Found[] {
  if (!places) return found;
  const indexes = found.map(({ index }) => index);
  const kept = new Set(places.flatMap(({ pick }) => pick(indexes)));
  return found.filter(({ index }) => kept.has(index));
}

function contentsOf(screen: Screen, places: Place[] | undefined): string {
  const texts = indexesWhere(screen, (element) => element.text && element.visibility === Visibility.IN_VIEW);
  const shown = pickIn(
    places,
    texts.map((index) => ({ index })),
  ).map(({ index }) => index);
  const quoted = (places ? shown : contentFirst(screen, shown)).map((index) => elementAt(screen, index).text);
  return `${places ? 'it' : 'the screen'} shows ${quote([...new Set(quoted)].join(' · '), 300)}`;
}

function sightingsFor(screen: Screen, { kind, text, wholeText, matched }: Fact): Sighting[] {
  const [written, bare] = [display(text), unquoted(display(text))];
  const asWritten = kind === FactKind.LACKS || bare === written ? [] : sightingsOf(screen, written);
  const sightings = asWritten.length > 0 ? asWritten : sightingsOf(screen, bare);
  // A field that is known by its placeholder has not gone.
  const fields = kind === FactKind.LACKS ? placeholdersWith(screen, bare).filter(({ whole }) => whole) : [];
  const isLeftToWording = kind === FactKind.SHOWS && matched.length > 0;
  return [...sightings, ...fields]
    .filter(({ whole }) => whole || !wholeText || isLeftToWording)
    .sort((a, b) => a.index - b.index);
}

/** The wording in the page's own letter case, where it is the text of one element. */
function asDrawn(screen: Screen, fact: Fact, { index, wording }: Pick<Sighting, 'index' | 'wording'>): string {
  const text =
    screen.elements[index]?.text ?? screen.passedNotices.find((notice) => normalize(notice) === wording) ?? '';
  const cut = wordingOf(wording, unquoted(display(fact.text)));
  return quote(normalize(text) === cut ? text : cut, 200);
}

function asRemembered({ text, matched, wholeText }: Fact): string {
  const wordings = (wholeText ? [text] : matched).map(display);
  const cased = wordings.map((wording) => (wording === normalize(display(text)) ? display(text) : wording));
  return `${cased.map((wording) => quote(wording, 200)).join(' or ')} when the test last passed`;
}

function findCount(screen: Screen, fact: Fact, present: Sighting[]): Finding {
  const wanted = Number(display(fact.value));
  const all = wanted === 0 ? present : present.filter(({ index }) => isShown(elementAt(screen, index)));
  const fits = wordingTest(screen, fact);
  const reworded = all.filter((sighting) => !fits(sighting));
  const observed = `it is shown ${all.length} times`;
  const [example] = reworded;
  if (example && wanted === all.length) {
    return {
      unclear: true,
      observed: `${observed}, once in ${asDrawn(screen, fact, example)}, and was ${asRemembered(fact)}`,
    };
  }
  const whole = all.length > 0 && all.every((sighting) => sighting.whole);
  return { holds: all.length === wanted, observed, whole, wordings: all.map(({ wording }) => wording) };
}

function findShown(screen: Screen, fact: Fact, present: Sighting[], places: Place[] | undefined): Finding {
  const fits = wordingTest(screen, fact);
  const fitting = present.filter(fits);
  const witnesses = fitting.map(({ index }) => index);
  const shown = fitting.filter(({ index }) => isShown(elementAt(screen, index)));
  const passed = places ? [] : passedNoticesWith(screen, fact);
  if (shown.length + passed.length > 0) {
    // A text that a dialog only hid has not come up when the dialog closes.
    const wordings = [...(shown.length > 0 ? fitting : []).map(({ wording }) => wording), ...passed];
    const notices = shown.flatMap((sighting) => noticeAround(screen, sighting));
    return { holds: true, witnesses, whole: shown.some(({ whole }) => whole), wordings, notices };
  }
  const [hidden] = witnesses;
  if (hidden !== undefined) {
    const cover = elementAt(screen, hidden).visibility === Visibility.BEHIND_MODAL ? 'a dialog' : 'something else';
    return { observed: `it is hidden behind ${cover}; ${contentsOf(screen, places)}`, witnesses };
  }
  const [reworded] = [
    ...present,
    ...(places ? [] : noticesWith(screen, fact)).map((wording) => ({ index: -1, wording })),
  ];
  if (reworded) {
    return {
      unclear: true,
      witnesses,
      observed: `it only shows in ${asDrawn(screen, fact, reworded)}, and was ${asRemembered(fact)}`,
    };
  }
  if (pickIn(places, placeholdersWith(screen, display(fact.text))).length > 0)
    return { unclear: true, observed: 'it is only the placeholder of an empty field' };
  return { observed: contentsOf(screen, places) };
}

export function findText(screen: Screen, fact: Fact, scopes: Scope[] | undefined): Finding {
  const sightings = sightingsFor(screen, fact);
  const anchored = scopes && placesOf(screen, scopes);
  const fits = wordingTest(screen, fact);
  const fitting = pickIn(anchored, sightings).filter(fits);
  const { places, rivals } = anchored
    ? choosePlaces(
        screen,
        anchored,
        (fitting.length > 0 ? fitting : sightings).map(({ index }) => index),
      )
    : {};
  // A count is of all the rows that fit.
  const isSummed = fact.kind === FactKind.HAS_COUNT && rivals && places?.includes(rivals[0]);
  if (rivals && !isSummed) {
    const [having, lacking] = rivals.map((place) => contentsOf(screen, [place]).replace(/^it shows /, ''));
    return {
      unclear: true,
      observed: `${quote(display(fact.within))} fits several places: it is in ${having}, and not in ${lacking}`,
    };
  }
  const present = pickIn(places, sightings);
  const found = { witnesses: present.map(({ index }) => index), placeFound: places?.some(isPlace) };
  if (fact.kind === FactKind.HAS_COUNT) return { ...found, ...findCount(screen, fact, present) };
  if (fact.kind === FactKind.SHOWS) return { ...found, ...findShown(screen, fact, present, places) };
  const [first] = found.witnesses;
  if (first === undefined) return { holds: true };
  const isBehind = elementAt(screen, first).visibility === Visibility.BEHIND_MODAL;
  return { ...found, observed: `there is ${whereIs(screen, first)}${isBehind ? ', behind a dialog' : ''}` };
}
