// Reads a screen back into the test's language. Only what a step looks for is read, so data, numbers and dates stay as drawn.
import { type Catalogue, type Screen, type Translation, TranslationWay, type Wording } from '@qa-agent/proto';
import {
  choose,
  entryOf,
  fold,
  gistOf,
  isExplained,
  type Locales,
  PhraseIndex,
  readingsOf,
  respeller,
  type Saying,
  saying,
  sayingsOn,
  timesIn,
  Want,
  type Wants,
  wholeOf,
} from '@qa-agent/screen/language';
import type { Sought } from './sought.ts';

export type Read = Pick<Translation, 'text' | 'way'>;

export interface Reading {
  screen: Screen;
  changes: Map<Saying, Read>;
}

const mostCached = 20_000;
const longestTimed = 400;
const indexes = new WeakMap<Catalogue, PhraseIndex>();

function indexOf(catalogue: Catalogue, locale: string): PhraseIndex {
  const index = indexes.get(catalogue) ?? new PhraseIndex(catalogue.entries, locale);
  indexes.set(catalogue, index);
  return index;
}

/** A sentence's pieces, as its links would cut it in the test's language. */
function piecesOf(sentence: string, links: string[]): string[] {
  const pieces = links.reduce((all, link) => all.flatMap((piece) => piece.split(fold(link).text)), [sentence]);
  return [...pieces.map((piece) => piece.trim()), sentence];
}

export class Reader {
  readonly catalogue: PhraseIndex | undefined;
  wants: Wants = { main: [], beside: new Set() };
  readonly #locales: Locales;
  readonly #wordings: Wording[];
  readonly #known = new Map<string, Read[]>();
  #confirmed: PhraseIndex;
  #data = new Set<string>();
  #isLenient = false;
  #respell: ((shown: string) => string) | undefined;

  constructor(locales: Locales, catalogue: Catalogue | undefined, wordings: Wording[]) {
    this.#locales = locales;
    this.catalogue = catalogue && indexOf(catalogue, locales.locale);
    this.#wordings = [...wordings];
    this.#confirmed = new PhraseIndex(wordings.map(entryOf), locales.locale);
  }

  learn(wordings: Wording[]): void {
    this.#wordings.push(...wordings);
    this.#confirmed = new PhraseIndex(this.#wordings.map(entryOf), this.#locales.locale);
    this.#known.clear();
  }

  /** What the test has typed is found only as it was typed. */
  seek({ main, beside, unwanted = [], readsValues }: Sought, data: string[], typed: string[]): void {
    const keys = new Set(data.map((value) => fold(value).key));
    const isLenient = unwanted.length > 0 && main.every((text) => unwanted.includes(text));
    if (keys.size !== this.#data.size || isLenient !== this.#isLenient) this.#known.clear();
    [this.#data, this.#isLenient] = [keys, isLenient];
    const isOpen = (text: string): boolean => !typed.includes(text);
    this.wants = {
      main: main.filter(isOpen).map((text) => new Want(text)),
      beside: new Set(beside.map(gistOf).filter((gist) => !typed.map(gistOf).includes(gist))),
    };
    this.#respell = readsValues ? undefined : respeller(main, this.#locales);
  }

  #dataWith(links: string[]): Set<string> {
    return links.length > 0 ? new Set([...this.#data, ...links.map((link) => fold(link).key)]) : this.#data;
  }

  /** A confirmed wording has a placeholder for a time, too. */
  #confirmedTerms(text: string, links: string[]): { data: Set<string>; isStrict: true } {
    const times = this.#wordings.length > 0 && text.length <= longestTimed ? timesIn(text, this.#locales.locale) : [];
    return { data: this.#dataWith([...links, ...times.map(({ value }) => value)]), isStrict: true };
  }

  /** Whether the catalogue, or a model's earlier word, accounts for all of a text. A time is passed over unless it `matters`. */
  explains(one: Saying, time: { matters: boolean }): boolean {
    const [text, links] = [wholeOf(one), [...one.links, ...(one.inner ?? [])]];
    const terms = time.matters ? { data: this.#dataWith(links), isStrict: true } : this.#confirmedTerms(text, links);
    return (
      (this.catalogue !== undefined && isExplained(this.catalogue, text, { data: this.#dataWith(links) })) ||
      isExplained(this.#confirmed, text, terms)
    );
  }

  /** All that the catalogue and a model's earlier word make of a text. */
  readingsOf(text: string, links: string[] = []): Read[] {
    const key = [text, ...links].join('\n');
    const known = this.#known.get(key);
    if (known) return known;
    const from = (index: PhraseIndex | undefined, way: TranslationWay): Read[] => {
      const own = way === TranslationWay.BY_MODEL ? this.#confirmedTerms(text, links) : { data: this.#dataWith(links) };
      const terms = { ...own, isLenient: this.#isLenient };
      return index ? readingsOf(index, text, terms).map((reading) => ({ text: reading, way })) : [];
    };
    const readings = [
      ...from(this.catalogue, TranslationWay.BY_CATALOGUE),
      ...from(this.#confirmed, TranslationWay.BY_MODEL),
    ];
    if (this.#known.size >= mostCached) this.#known.clear();
    this.#known.set(key, readings);
    return readings;
  }

  #choose(
    one: Pick<Saying, 'text' | 'sentence' | 'links' | 'inner'>,
    aligned: ReadonlyMap<string, Read>,
  ): Read | undefined {
    const { text, sentence, links, inner = [] } = one;
    const all = (whole: string, inside: string[]): Read[] => [
      ...this.readingsOf(whole, inside),
      ...[aligned.get(whole) ?? []].flat(),
    ];
    const pieces = (sentence ? all(sentence, links) : []).flatMap((read) =>
      piecesOf(read.text, links).map((piece) => ({ ...read, text: piece })),
    );
    const asIs = this.#respell ? [{ text, way: TranslationWay.TRANSLATION_WAY_UNSPECIFIED }] : [];
    const readings = [...pieces, ...all(text, inner), ...asIs].map((read) => ({
      ...read,
      text: this.#respell?.(read.text) ?? read.text,
    }));
    if (readings.length === 0) return undefined;
    // What a link says is found in the link, and must not be found a second time.
    const inLinks = links.flatMap((link) => [link, ...all(link, []).map((read) => read.text)]);
    const wants = { ...this.wants, main: this.wants.main.filter((want) => !inLinks.some((link) => want.isIn(link))) };
    const chosen = choose(
      text,
      readings.map((read) => read.text),
      wants,
    );
    return chosen && { text: chosen.text, way: readings[chosen.at]?.way ?? TranslationWay.BY_CATALOGUE };
  }

  /** `aligned` is by the whole text that is drawn. */
  read(drawn: Screen, aligned: ReadonlyMap<string, Read>, among: (one: Saying) => boolean = () => true): Reading {
    const changes = new Map<Saying, Read>();
    if (this.wants.main.length + this.wants.beside.size === 0) return { screen: drawn, changes };
    const chosen = new Map<string, Read | undefined>();
    for (const one of sayingsOn(drawn).filter(among)) {
      const key = `${one.text}\n${wholeOf(one)}`;
      if (!chosen.has(key)) chosen.set(key, this.#choose(one, aligned));
      const read = chosen.get(key);
      if (read) changes.set(one, read);
    }
    const notices = drawn.passedNotices.map((text) => this.#choose({ text, links: [] }, aligned)?.text ?? text);
    return { screen: saying(drawn, new Map([...changes].map(([one, { text }]) => [one, text])), notices), changes };
  }
}
