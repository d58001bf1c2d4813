// Reads a text of another language back into the test's own. It gives every reading, and leaves the choice to its caller.
import { type Folded, fold, hasLetters, isBreak, sliceOf } from './fold.ts';
import { fillingsOf, type PhraseIndex, type Template } from './phrase-index.ts';

export interface Terms {
  /** The folded texts that are known to be data. */
  data: ReadonlySet<string>;
  /** Also reads words that stand among unknown ones, and so may be negated by them. For checks of absence. */
  isLenient?: boolean;
  /** A placeholder takes nothing but numbers and known data. */
  isStrict?: boolean;
}

interface Token {
  start: number;
  end: number;
  isWord: boolean;
}

interface Part extends Token {
  /** Its readings. */
  texts: string[];
}

const longestText = 1000;
const mostTokens = 60;
const mostReadings = 120;
const deepest = 2;

function product(choices: string[][]): string[][] {
  return choices.reduce<string[][]>(
    (all, own) => all.flatMap((chosen) => own.map((one) => [...chosen, one])).slice(0, mostReadings),
    [[]],
  );
}

function filled({ sources, translation, count }: Template, values: string[]): string[] {
  return sources.map(({ texts, names }) =>
    texts.reduce(
      (text, next, at) => text + (values[translation.names.indexOf(names[at - 1] ?? '')] ?? count ?? '') + next,
    ),
  );
}

function tokensOf({ text, at }: Folded): Token[] {
  const tokens: Token[] = [];
  let position = 0;
  for (const { 0: token, index } of text.matchAll(/[\p{L}\p{M}]+|\p{Nd}+(?:[.,]\p{Nd}+)*|\S/gu)) {
    const start = position;
    while ((at[position] ?? Infinity) < index + token.length) position++;
    if (position > start) tokens.push({ start, end: position, isWord: hasLetters(token) });
  }
  return tokens;
}

class Reading {
  readonly #index: PhraseIndex;
  readonly #terms: Terms;
  readonly #folded: Folded;
  readonly #depth: number;
  readonly #templates: Template[];

  constructor(index: PhraseIndex, terms: Terms, text: string, depth: number) {
    this.#index = index;
    this.#terms = terms;
    this.#folded = fold(text);
    this.#depth = depth;
    this.#templates =
      depth < deepest ? index.templatesIn(this.#folded.key).filter(({ isBare }) => !isBare || depth === 0) : [];
  }

  #isData(text: string): boolean {
    return !hasLetters(text) || this.#terms.data.has(fold(text).key);
  }

  /** `isSure` if nothing in it is left unexplained. */
  whole(start = 0, end: number = this.#folded.key.length): { texts: string[]; isSure: boolean } {
    const exact = this.#index.exact(this.#folded.key.slice(start, end)).flatMap((one) => filled(one, []));
    const fits = this.#templates.flatMap((template) =>
      fillingsOf(template, this.#folded, start, end).flatMap((values) => {
        const inner = values.map((value) =>
          this.#isData(value) || this.#terms.isStrict
            ? []
            : new Reading(this.#index, this.#terms, value, this.#depth + 1).whole().texts,
        );
        if (template.isBare && !(inner[0]?.length && this.#index.exact(fold(values[0] ?? '').key).length)) return [];
        const isSure = values.every((value, at) => this.#isData(value) || inner[at]?.length);
        return { template, isSure, choices: values.map((value, at) => [...new Set(inner[at]), value]) };
      }),
    );
    // "{name} saved" must not swallow the "not" of "{name} not saved".
    const heaviest = exact.length > 0 ? Infinity : Math.max(...fits.map(({ template }) => template.weight));
    const kept = fits.filter(
      ({ template, isSure }) => isSure || (!this.#terms.isStrict && template.weight === heaviest),
    );
    return {
      texts: [
        ...exact,
        ...kept.flatMap(({ template, choices }) => product(choices).flatMap((values) => filled(template, values))),
      ],
      isSure: exact.length > 0 || kept.some(({ isSure }) => isSure),
    };
  }

  /** For a message that the app shows after a name, as in "ada closed this issue". */
  afterData(): string[] {
    const folded = this.#folded;
    return [...this.#terms.data].flatMap((key) => {
      if (!key || key === folded.key || !folded.key.startsWith(key) || !isBreak(folded, key.length)) return [];
      const { texts, isSure } = this.whole(key.length);
      return isSure ? texts.map((text) => `${sliceOf(folded, 0, key.length)} ${text}`) : [];
    });
  }

  #parts(): Part[] {
    const folded = this.#folded;
    const tokens = tokensOf(folded);
    if (tokens.length < 2 || tokens.length > mostTokens) return [];
    const parts: Part[] = [];
    for (let first = 0, last = 0; first < tokens.length; first = last + 1) {
      const { start, isWord } = tokens[first] as Token;
      let texts: string[] = [];
      // An entry of its own ends a sentence sooner than a placeholder that would take in the next one too.
      for (const needsSure of [true, false]) {
        for (let at = tokens.length - (first === 0 ? 2 : 1); at >= first && texts.length === 0; at--) {
          const { end } = tokens[at] as Token;
          const [found, key] = [this.whole(start, end), folded.key.slice(start, end)];
          if ((found.isSure || !needsSure) && key.split('(').length === key.split(')').length)
            [texts, last] = [found.texts, at];
        }
      }
      if (texts.length === 0) last = first;
      parts.push({ start, end: (tokens[last] as Token).end, isWord, texts });
    }
    return parts;
  }

  #isUnknown(part: Part | undefined): boolean {
    if (!part?.isWord || part.texts.length > 0) return false;
    const { key } = this.#folded;
    return ![...this.#terms.data].some((data) => data.includes(key.slice(part.start, part.end)) && key.includes(data));
  }

  hasOnlyKnownParts(): boolean {
    const parts = this.#parts();
    return parts.length > 0 && !parts.some((part) => this.#isUnknown(part));
  }

  /** For a text that the app has put together, as "3 results (5 total)" or two sentences. */
  inParts(): string[] {
    const [folded, parts] = [this.#folded, this.#parts()];
    const isRead = parts.map(
      ({ texts }, at) =>
        texts.length > 0 &&
        (this.#terms.isLenient || !(this.#isUnknown(parts[at - 1]) || this.#isUnknown(parts[at + 1]))),
    );
    if (!isRead.includes(true)) return [];
    const choices = parts.map(({ start, end, texts }, at) => {
      const isSpaced = (folded.at[start] ?? 0) > (folded.at[start - 1] ?? Infinity) + 1;
      const [drawn, before] = [sliceOf(folded, start, end), sliceOf(folded, start - 1, start)];
      // A script with no spaces needs them once it is read.
      const needsSpace =
        at > 0 && (isRead[at] ? !/[(["“]/.test(before) : isRead[at - 1] && /[\p{L}\p{N}]/u.test(drawn));
      return (isRead[at] ? [...new Set(texts)] : [drawn]).map((text) => (isSpaced || needsSpace ? ` ${text}` : text));
    });
    return product(choices).map((chosen) => chosen.join(''));
  }
}

export function readingsOf(index: PhraseIndex, text: string, terms: Terms): string[] {
  if (text.length > longestText || !hasLetters(text)) return [];
  const reading = new Reading(index, terms, text, 0);
  const { texts, isSure } = reading.whole();
  return [...new Set([...texts, ...(isSure ? [] : [...reading.afterData(), ...reading.inParts()])])].slice(
    0,
    mostReadings,
  );
}

/** Whether it is all made of messages and data. One known word says nothing of the others around it. */
export function isExplained(index: PhraseIndex, text: string, terms: Terms): boolean {
  if (text.length > longestText) return false;
  const reading = new Reading(index, terms, text, 0);
  return reading.whole().texts.length > 0 || reading.afterData().length > 0 || reading.hasOnlyKnownParts();
}
