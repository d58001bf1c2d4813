// Lines a screen up with the landmarks from the test's own language, for the texts that nothing else can read.
import { create } from '@bufbuild/protobuf';
import {
  type Element,
  Grouping,
  type Landmark,
  type Screen,
  type Translation,
  TranslationSchema,
  TranslationWay,
} from '@qa-agent/proto';
import { containsWords, elementAt, nearest } from '@qa-agent/screen';
import {
  distinctAmong,
  isNamed,
  kinOf,
  type Locales,
  lineUp,
  mirrorKinOf,
  routeIn,
  type Saying,
  sayingsOn,
  type Want,
  wholeOf,
} from '@qa-agent/screen/language';
import type { Reading } from './reader.ts';

/** An action's element has its `label` and stands in a `place`. A `check` needs its text once, and a `count` everywhere. */
export type Use = 'label' | 'place' | 'check' | 'count';

export interface Terms extends Locales {
  landmarks: Landmark[];
  data: string[];
  /** The two languages are written in opposite directions. */
  isMirrored: boolean;
  /** Whether a text has a meaning in the catalogue, and so cannot be taken for another. */
  isTaken: (one: Saying) => boolean;
}

export interface Alignment {
  want: Want;
  /** The one text that two signals point to. */
  sure: Translation[];
  /** Where they point to several: all of those, and the one at the same place in their order. */
  rivals: Translation[];
  guesses: Translation[];
  /** For a count: all the unread texts that they point to, however many. */
  likes: string[];
  /** The rivals are rows, of which the right one may have yet to come. */
  isInRows: boolean;
}

type Pairer = (one: Saying) => Translation | undefined;

const mostRivals = 12;
const mostBeside = 6;
const longestLabel = 80;

export function landmarksFor(drawn: Screen, want: Want, landmarks: Landmark[]): Landmark[] {
  const route = routeIn(drawn.url, drawn);
  const fitting = landmarks.filter(({ text }) => want.isIn(text) || want.isNearlyIn(text));
  const whole = fitting.filter(({ text }) => want.is(text));
  const here = [whole, fitting].map((all) => all.filter((one) => one.route === route)).find(({ length }) => length > 0);
  // A page's address may be translated too.
  return here ?? fitting.filter(isNamed);
}

function likesOf(drawn: Screen, landmark: Landmark, isMirrored: boolean): Saying[] {
  const mirrored = isMirrored ? mirrorKinOf(drawn, landmark) : [];
  return mirrored.length > 0 ? mirrored : kinOf(drawn, landmark);
}

/** Those that say what the landmark did, if its marks leave no doubt, or the name of its row ends that. */
export function sureKinOf(drawn: Screen, landmark: Landmark, isMirrored: boolean): Saying[] {
  const { twins, anchor } = landmark;
  const all = twins > 0 && !anchor ? [] : likesOf(drawn, landmark, isMirrored);
  const kin = anchor ? all.filter((one) => containsWords(wholeOf(one), anchor)) : all;
  const agrees = (): boolean => !isMirrored || kinOf(drawn, landmark).some((one) => kin.includes(one));
  return distinctAmong(kin).length === 1 && agrees() ? kin : [];
}

function controlsBeside(drawn: Screen, { index, part }: Saying): Saying[] {
  const { role, parent } = elementAt(drawn, index);
  if (!['button', 'link'].includes(role)) return [];
  const isPeer = (other: Element): boolean => other.role === role && other.parent === parent;
  return sayingsOn(drawn).filter((one) => one.part === part && isPeer(elementAt(drawn, one.index)));
}

/** What a model is shown with an action's text, so that it can tell a loose translation from a neighbour's. */
function textsBeside(drawn: Screen, own: Saying, landmark: Landmark): string[] {
  const texts = new Set([...controlsBeside(drawn, own), ...kinOf(drawn, landmark)].map(wholeOf));
  return [...texts].filter((text) => text !== wholeOf(own) && text.length <= longestLabel).slice(0, mostBeside);
}

/** Lines texts of one screen up with one landmark. */
function pairer(landmark: Landmark, want: Want, terms: Terms): Pairer {
  const own = { ...landmark, locale: terms.sourceLocale };
  return (one) => {
    const shown = wholeOf(one);
    const lined = lineUp(own, { text: shown, links: one.links, locale: terms.locale }, terms.data, want);
    const way = TranslationWay.BY_ALIGNMENT;
    return lined && create(TranslationSchema, { ...lined, shown, role: landmark.role, way });
  };
}

/** The texts that differ from a pair's only in its placeholders, and so stand or fall with it. */
function wordedLike(drawn: Screen, { wording, shown }: Translation, lined: Pairer): Saying[] {
  const pieces = wording?.shown.split(/\{\d+\}/) ?? [];
  const others = sayingsOn(drawn).filter(
    (one) => wholeOf(one) !== shown && pieces.every((piece) => wholeOf(one).includes(piece)),
  );
  return pieces.length > 1 ? distinctAmong(others).filter((one) => lined(one)?.wording?.shown === wording?.shown) : [];
}

/** Rows that say the same may differ in their times on one day, and not on another. */
function byWording(kin: Saying[], { twin, twins }: Landmark, lined: Pairer): Saying | undefined {
  const kinds = [...new Map(kin.map((one) => [lined(one)?.wording?.shown, one])).values()];
  return kinds.length === twins ? kinds[twin - 1] : kinds.length === 1 && kin.length >= twins ? kinds[0] : undefined;
}

/** `reading` is of `drawn`, with nothing lined up yet. */
export function align(drawn: Screen, reading: Reading, want: Want, use: Use, terms: Terms): Alignment {
  const alignment: Alignment = { want, sure: [], rivals: [], guesses: [], likes: [], isInRows: false };
  const landmarks = landmarksFor(drawn, want, terms.landmarks);
  const fits = (text: string): boolean =>
    use !== 'count' && landmarks.some((one) => want.is(one.text)) ? want.is(text) : want.isIn(text);
  const isRead = (one: Saying): boolean => fits(reading.changes.get(one)?.text ?? '');
  const sayings = landmarks.length > 0 ? sayingsOn(drawn) : [];
  const isAction = use === 'label' || use === 'place';
  const isFound = sayings.some(isRead);
  // A column may be headed "Name" in German too, while the field of that name is not.
  const isAsWritten = (one: Saying): boolean =>
    fits(wholeOf(one)) && (use !== 'label' || landmarks.some(({ role }) => role === elementAt(drawn, one.index).role));
  if (sayings.some(isAsWritten) || (isFound && use === 'check')) return alignment;

  for (const landmark of landmarks) {
    const lined = pairer(landmark, want, terms);
    const pair = (one: Saying | undefined, isGuess: boolean): Translation[] => {
      const made = one && !isRead(one) && !terms.isTaken(one) ? lined(one) : undefined;
      return one && made
        ? [{ ...made, isGuess, beside: isAction && !landmark.anchor ? textsBeside(drawn, one, landmark) : [] }]
        : [];
    };
    const withLikes = (pairs: Translation[]): Translation[] =>
      isAction
        ? pairs
        : pairs.flatMap((own) => [own, ...wordedLike(drawn, own, lined).flatMap((one) => pair(one, true))]);
    const [sure] = sureKinOf(drawn, landmark, terms.isMirrored);
    if (sure) alignment.sure.push(...withLikes(pair(sure, false)));
    if (alignment.sure.length > 0 && use === 'check') break;
    const kin = sure || (isFound && use !== 'count') ? [] : likesOf(drawn, landmark, terms.isMirrored);
    const rivals = distinctAmong(kin);
    alignment.rivals.push(...rivals.slice(0, mostRivals).flatMap((one) => pair(one, true)));
    if (use === 'count') alignment.likes.push(...rivals.filter((one) => !isRead(one)).map(wholeOf));
    alignment.isInRows ||= rivals.some(({ index }) => nearest(drawn, index, Grouping.ITEM) !== undefined);
    if (use === 'label' || (alignment.guesses.length > 0 && use !== 'count')) continue;
    const guess =
      rivals.length === landmark.twins
        ? rivals[landmark.twin - 1]
        : isAction
          ? undefined
          : byWording(kin, landmark, lined);
    alignment.guesses.push(...withLikes(pair(guess, true)));
  }
  const isSettled = alignment.sure.length > 0 && use !== 'count';
  return isSettled ? { ...alignment, rivals: [], guesses: [], isInRows: false } : alignment;
}
