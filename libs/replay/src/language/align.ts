// Lines a screen up with the landmarks from the test's own language, for the texts that nothing else can read.
import { create } from '@bufbuild/protobuf';
import {
  Grouping,
  type Landmark,
  type Screen,
  type Translation,
  TranslationSchema,
  TranslationWay,
} from '@qa-agent/proto';
import { nearest } from '@qa-agent/screen';
import {
  distinctAmong,
  isNamed,
  kinOf,
  lineUp,
  routeIn,
  type Saying,
  sayingsOn,
  survivesMirroring,
  type Want,
  wholeOf,
} from '@qa-agent/screen/language';
import type { Reading } from './reader.ts';

export interface Terms {
  landmarks: Landmark[];
  data: string[];
  /** The two languages are written in opposite directions. */
  isMirrored: boolean;
  /** Whether a text has a meaning in the catalogue, and so cannot be taken for another. */
  isTaken: (one: Saying) => boolean;
}

export interface Alignment {
  /** The one text that two signals point to. */
  sure: Translation[];
  /** Where they point to several: all of those, and the one at the same place in their order. */
  rivals: Translation[];
  guess?: Translation;
  /** The rivals are rows, of which the right one may have yet to come. */
  isInRows: boolean;
}

const mostRivals = 12;

export function landmarksFor(drawn: Screen, want: Want, landmarks: Landmark[]): Landmark[] {
  const route = routeIn(drawn.url, drawn);
  const fitting = landmarks.filter(({ text }) => want.isIn(text) || want.isNearlyIn(text));
  const whole = fitting.filter(({ text }) => want.is(text));
  const here = [whole, fitting].map((all) => all.filter((one) => one.route === route)).find(({ length }) => length > 0);
  // A page's address may be translated too.
  return here ?? fitting.filter(isNamed);
}

/** Those that say what the landmark did, if its marks leave no doubt. */
export function sureKinOf(drawn: Screen, landmark: Landmark, isMirrored: boolean): Saying[] {
  const kin = landmark.twins > 0 ? [] : kinOf(drawn, landmark);
  return distinctAmong(kin).length === 1 && (!isMirrored || survivesMirroring(drawn, landmark)) ? kin : [];
}

/** `reading` is of `drawn`, with nothing lined up yet. `isLabel` is for an action's element, of which any may not do. */
export function align(drawn: Screen, reading: Reading, want: Want, isLabel: boolean, terms: Terms): Alignment {
  const alignment: Alignment = { sure: [], rivals: [], isInRows: false };
  const landmarks = landmarksFor(drawn, want, terms.landmarks);
  const fits = (text: string): boolean =>
    landmarks.some((one) => want.is(one.text)) ? want.is(text) : want.isIn(text);
  const isRead = (one: Saying): boolean => fits(reading.changes.get(one)?.text ?? '');
  const sayings = landmarks.length > 0 ? sayingsOn(drawn) : [];
  const isFound = sayings.some(isRead);
  if (sayings.some((one) => fits(wholeOf(one))) || (isFound && !isLabel)) return alignment;

  for (const landmark of landmarks) {
    const pair = (one: Saying | undefined, isGuess: boolean): Translation[] => {
      const shown = one && !isRead(one) && !terms.isTaken(one) ? wholeOf(one) : '';
      const lined = shown && lineUp(landmark, { text: shown, links: one?.links ?? [] }, terms.data);
      const { role } = landmark;
      return lined
        ? [create(TranslationSchema, { ...lined, shown, role, isGuess, way: TranslationWay.BY_ALIGNMENT })]
        : [];
    };
    const [sure] = sureKinOf(drawn, landmark, terms.isMirrored);
    if (sure) alignment.sure.push(...pair(sure, false));
    if (alignment.sure.length > 0 && !isLabel) break;
    const rivals = sure || isFound ? [] : distinctAmong(kinOf(drawn, landmark));
    alignment.rivals.push(...rivals.slice(0, mostRivals).flatMap((one) => pair(one, true)));
    alignment.isInRows ||= rivals.some(({ index }) => nearest(drawn, index, Grouping.ITEM) !== undefined);
    if (!isLabel && rivals.length === landmark.twins) alignment.guess ??= pair(rivals[landmark.twin - 1], true)[0];
  }
  return alignment.sure.length > 0 ? { sure: alignment.sure, rivals: [], isInRows: false } : alignment;
}
