// What is wrong with one screen's words in another language than its test's.
import { type Catalogue, type CatalogueEntry, type Element, Grouping, type Screen, type Survey } from '@qa-agent/proto';
import { containsWords, flawsOn, nearest, quote } from '@qa-agent/screen';
import { textsOf } from './catalogue-texts.ts';
import { type Flaw, inView } from './flaw.ts';
import { clippedTexts, wrongDirection } from './layout.ts';
import { rawTexts } from './raw-texts.ts';
import { isInItem, textOf, wordingKindOf, wordsIn } from './wording.ts';

export interface Background {
  catalogue: Catalogue | undefined;
  /** The two locales are of one language, so most words are rightly the same. */
  isSameLanguage: boolean;
  /** Whether the test met this text in its own language. */
  wasAtHome(text: string): boolean;
  /** What the test typed. */
  typed: string[];
}

const longestText = 1000;
// Less is a letter's edge.
const leastHidden = 0.1;

/** Those that need no second language to be seen. */
export function plainFlaws(screen: Screen, survey: Survey | undefined): Flaw[] {
  const surveyed = survey ? [...clippedTexts(survey), ...wrongDirection(survey, screen)] : [];
  const isSurveyed = ({ bounds: own }: Pick<Flaw, 'bounds'>): boolean =>
    surveyed.some(
      ({ bounds }) => bounds && own && Math.abs(bounds.x - own.x) + Math.abs(bounds.y - own.y) < own.height,
    );
  const seen = flawsOn(screen)
    .filter((flaw) =>
      flaw.rule === 'cut-off' ? flaw.extent >= leastHidden && !isSurveyed(flaw) : flaw.rule === 'overlap',
    )
    .map(({ rule, message, cause, bounds }) => ({
      rule: rule.replace('cut-off', 'clipped'),
      message,
      identity: cause,
      bounds,
    }));
  return [...rawTexts(screen), ...surveyed, ...seen];
}

/** By its source text, which is the same in every locale and holds no data. */
export function missingTranslation({ key, sources: [source] }: CatalogueEntry): Flaw {
  const text = source?.texts.map((piece, at) => (at > 0 ? `{${source.names[at - 1]}}` : '') + piece).join('') ?? key;
  const named = key === text || /[\s\p{Cc}]/u.test(key) ? '' : ` (${key})`;
  return { rule: 'missing-translation', message: `${quote(text)}${named} has no translation`, identity: key };
}

/** A name may be for screen readers alone, so nobody should search the screenshot for it. */
const subjectOf = (element: Element): string =>
  (element.text || element.placeholder ? '' : `the ${element.role}'s name `) + quote(textOf(element));

function byCatalogue(screen: Screen, element: Element, index: number, catalogue: Catalogue): Flaw | undefined {
  const [text, { sources, translations, keys }] = [textOf(element), textsOf(catalogue)];
  if (keys.has(text)) return { rule: 'raw-key', message: `${quote(text)} shows a message key` };
  const kind = wordingKindOf(screen, element, index);
  // A repository can be named "Settings", and an issue "Sign in".
  const isSure = kind === 'field' || kind === 'control' || wordsIn(text).length > (isInItem(screen, index) ? 3 : 1);
  const entries = isSure && element.role !== 'heading' ? sources.entriesFor(text) : [];
  if (entries.length === 0 || translations.entriesFor(text).length > 0) return undefined;
  const missing = entries.find((entry) => entry.translations.length === 0);
  if (missing) return missingTranslation(missing);
  if (!kind && nearest(screen, index, Grouping.NOTICE) === undefined) return undefined;
  return { rule: 'untranslated', message: `${subjectOf(element)} is not translated, though the catalogue has it` };
}

/** With no catalogue to vouch for it, a button's label must read as a phrase: not as one word, nor as a name. */
function isPlainlyWording(screen: Screen, element: Element, index: number): boolean {
  const [kind, words] = [wordingKindOf(screen, element, index), wordsIn(textOf(element))];
  const isPhrase = /^\p{Lu}/u.test(words[0] ?? '') && words.slice(1).some((word) => /^\p{Ll}/u.test(word));
  return (
    isPhrase && (kind === 'field' || (kind === 'control' && element.role === 'button' && !isInItem(screen, index)))
  );
}

export function untranslatedOn(screen: Screen, { catalogue, isSameLanguage, wasAtHome, typed }: Background): Flaw[] {
  return screen.elements.flatMap((element, index) => {
    const text = textOf(element);
    if (!text || text.length > longestText || text === element.value) return [];
    if (typed.some((one) => containsWords(text, one))) return [];
    const known = catalogue && byCatalogue(screen, element, index, catalogue);
    if (isSameLanguage && known?.rule !== 'raw-key') return [];
    if (known) return { ...known, bounds: inView(element) };
    if (!wasAtHome(text) || !isPlainlyWording(screen, element, index)) return [];
    if (catalogue && textsOf(catalogue).translations.entriesFor(text).length > 0) return [];
    return { rule: 'untranslated', message: `${subjectOf(element)} is not translated`, bounds: inView(element) };
  });
}
