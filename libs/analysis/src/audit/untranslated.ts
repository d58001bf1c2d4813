// Compares the languages that one test ran in. Only the app's own wording counts, since data is rightly the same.
import { type Flaw, inView, textOf, wordingKindOf } from '@qa-agent/bugs/languages';
import type { Rect, RunResult, Test } from '@qa-agent/proto';
import { quote } from '@qa-agent/screen';
import type { Place } from './finding.ts';
import type { Sight } from './sights.ts';

interface Wording {
  place: Place;
  text: string;
  bounds: Rect | undefined;
}

interface Translation {
  wordings: Wording[];
  /** Every text, wording or not. */
  texts: Set<string>;
}

/** A catalogue tells wording from data better than a comparison can, and the run has asked it already. */
export function* byCatalogues({ tests }: RunResult, written: Test[]): Generator<[Place, Flaw]> {
  for (const [position, test] of tests.entries()) {
    for (const { rule, message, identity, place } of written[position]?.target?.translations.length
      ? test.findings
      : []) {
      const step = test.steps.find(({ text }) => text === place?.step);
      if (!step || (rule !== 'missing-translation' && rule !== 'untranslated')) continue;
      const flaw = { message: `${message} in ${test.locale}`, identity: `${identity} ${test.locale}` };
      yield [
        { position, test, step, ref: place?.screen },
        { rule, ...flaw, bounds: place?.marks[0] },
      ];
    }
  }
}

export class Translations {
  /** By a test's name, then by language in the order that they ran. */
  readonly #tests = new Map<string, Map<string, Translation>>();

  add({ screen, ...place }: Sight, language: string): void {
    const languages = this.#tests.get(place.test.name) ?? new Map<string, Translation>();
    const translation = languages.get(language) ?? { wordings: [], texts: new Set() };
    this.#tests.set(place.test.name, languages.set(language, translation));
    for (const [index, element] of screen.elements.entries()) {
      const text = textOf(element);
      translation.texts.add(text);
      if (wordingKindOf(screen, element, index)) translation.wordings.push({ place, text, bounds: inView(element) });
    }
  }

  get canCompare(): boolean {
    return [...this.#tests.values()].some((languages) => languages.size > 1);
  }

  /** Wording that a test shows in the first language that it ran in and, unchanged, in another. */
  *untranslated(): Generator<[Place, Flaw]> {
    const rule = 'untranslated';
    for (const [first, ...others] of [...this.#tests.values()].map((languages) => [...languages])) {
      if (!first) continue;
      const [original, { texts }] = first;
      for (const [language, translation] of others) {
        const isAllAlike = [...translation.texts].every((text) => texts.has(text) || /\d/.test(text));
        for (const { place, text, bounds } of translation.wordings.filter(({ text }) => texts.has(text))) {
          const subject = isAllAlike ? 'every page of a test' : quote(text);
          yield [place, { rule, message: `${subject} reads the same in ${language} as in ${original}`, bounds }];
        }
      }
    }
  }
}
