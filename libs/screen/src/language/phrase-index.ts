// A catalogue turned round: from what a screen shows to the texts that it may be the translation of.
import type { CatalogueEntry, Phrase } from '@qa-agent/proto';
import { type Folded, fold, gistOf, hasLetters, isBreak, sliceOf } from './fold.ts';

export type Words = Pick<Phrase, 'texts' | 'names'> & Partial<Pick<Phrase, 'form'>>;
export type Entry = Record<keyof Pick<CatalogueEntry, 'sources' | 'translations'>, Words[]>;

export interface Template {
  /** The folded texts around its placeholders, and the longest of them. */
  keys: string[];
  longest: string;
  /** How many characters are its own. */
  weight: number;
  /** It has no words of its own, and would fit any text. */
  isBare: boolean;
  translation: Words;
  sources: Words[];
  /** The number that a plural form says in words. */
  count: string | undefined;
}

const mostFillings = 8;
const categories = ['zero', 'one', 'two', 'few', 'many', 'other'];

function countOf(form: string, used: string[]): string | undefined {
  const last = form.split(' ').at(-1) ?? '';
  if (last.startsWith('=')) return last.slice(1);
  // gettext numbers its forms, in the same order.
  const count = categories.indexOf(/^\d$/.test(last) ? (used[Number(last)] ?? '') : last);
  return count >= 0 && count < 3 ? String(count) : undefined;
}

export class PhraseIndex {
  readonly #exact = new Map<string, Template[]>();
  readonly #templates: Template[] = [];
  readonly #sources: string;
  readonly #untranslated = new Set<string>();

  constructor(entries: Entry[], locale: string) {
    const own: string[] = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
    const used = categories.filter((category) => own.includes(category));
    const said: string[] = [];
    for (const { sources, translations } of entries) {
      const gists = sources.map(({ texts }) => gistOf(texts.join('0')));
      if (translations.length > 0) said.push(...gists);
      else for (const gist of gists) this.#untranslated.add(gist);
      // With no translation the app shows the source, and may yet translate what it fills in.
      for (const translation of translations.length > 0
        ? translations
        : sources.filter(({ names }) => names.length > 0)) {
        const keys = translation.texts.map((text) => fold(text).key);
        const isBare = !keys.some(hasLetters);
        if (isBare && (keys.length !== 2 || translations.length === 0)) continue;
        const longest = keys.reduce((a, b) => (b.length > a.length ? b : a));
        const count = countOf(translation.form ?? '', used);
        const template = { keys, longest, weight: keys.join('').length, isBare, translation, sources, count };
        if (keys.length > 1) this.#templates.push(template);
        else this.#exact.set(longest, [...(this.#exact.get(longest) ?? []), template]);
      }
    }
    this.#sources = said.join('\n');
  }

  exact(key: string): Template[] {
    return this.#exact.get(key) ?? [];
  }

  /** One for each entry that has just this translation. */
  sourcesOf(text: string): string[] {
    return this.exact(fold(text).key).map(({ sources }) => sources[0]?.texts.join('') ?? '');
  }

  /** The folded translations of the messages that say just this. */
  keysFor(text: string): string[] {
    const gist = gistOf(text);
    const says = ({ sources }: Template): boolean => sources.some(({ texts }) => gistOf(texts.join('0')) === gist);
    return [...this.#exact].flatMap(([key, templates]) => (templates.some(says) ? key : []));
  }

  /** Those that may fit a part of the key. */
  templatesIn(key: string): Template[] {
    return this.#templates.filter(({ longest }) => key.includes(longest));
  }

  /** Whether a text that has a translation holds these words. */
  translates(text: string): boolean {
    const [gist, all] = [gistOf(text), this.#sources];
    for (let at = gist ? all.indexOf(gist) : -1; at >= 0; at = all.indexOf(gist, at + 1))
      if (!/[a-z]/.test(all.charAt(at - 1) + all.charAt(at + gist.length))) return true;
    return false;
  }

  lacksTranslationOf(text: string): boolean {
    return this.#untranslated.has(gistOf(text));
  }
}

/** The ways in which the key from `start` up to `end` is the template, each as its placeholders' values. */
export function fillingsOf({ keys, translation }: Template, folded: Folded, start: number, end: number): string[][] {
  const { key } = folded;
  const [first = '', last = ''] = [keys[0], keys.at(-1)];
  if (!key.startsWith(first, start) || !key.endsWith(last, end)) return [];
  const found: string[][] = [];
  // "{name} saved" is not in "unsaved".
  const isParted = (position: number, isSpaced: boolean): boolean => !isSpaced || isBreak(folded, position);
  let tries = 400;
  function fill(part: number, from: number, values: string[]): void {
    const [own = '', written = ''] = [keys[part], translation.texts[part]];
    if (!isParted(from, /\s$/.test(translation.texts[part - 1] ?? ''))) return;
    const isLast = part === keys.length - 1;
    for (let at = isLast ? end - own.length : from + 1; at > from && at + own.length <= end; at++) {
      if (!key.startsWith(own, at) || !isParted(at, own === '' || /^\s/.test(written))) continue;
      if (found.length >= mostFillings || tries-- < 0) return;
      const filled = [...values, sliceOf(folded, from, at)];
      if (isLast) found.push(filled);
      else fill(part + 1, at + own.length, filled);
    }
  }
  fill(1, start + first.length, []);
  return found;
}
