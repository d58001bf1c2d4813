// Compares the languages that one test ran in. Only the app's own wording counts, since data is rightly the same.
import { type Element, Grouping, type Rect, type Screen } from '@qa-agent/proto';
import { nearest, quote } from '@qa-agent/screen';
import { type Flaw, inView, type Place } from './finding.ts';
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

const controls = new Set(['button', 'tab', 'menuitem', 'textbox', 'searchbox']);
const labels = new Set(['checkbox', 'radio', 'switch', 'combobox', 'columnheader']);
const textOf = ({ text, placeholder, name }: Element): string => text || placeholder || name;

function isInNavigation({ elements }: Screen, element: Element): boolean {
  for (let above = elements[element.parent]; above; above = elements[above.parent])
    if (above.role === 'navigation') return true;
  return false;
}

function isWording(screen: Screen, element: Element, index: number): boolean {
  const text = textOf(element);
  // An address or an example of one is the same in every language.
  if (!/\p{L}{4}/u.test(text) || /\S[@/.]\p{L}|\$\{/u.test(text)) return false;
  if (controls.has(element.role)) return true;
  // One word, such as Status or a brand, is too often the same by right.
  const words = text.split(' ').filter((word) => /\p{L}{2}/u.test(word)).length;
  if (element.role === 'link') return words > 1 && isInNavigation(screen, element);
  if (element.role !== 'columnheader' && nearest(screen, index, Grouping.ITEM) !== undefined) return false;
  return labels.has(element.role) ? words > 1 : element.role === 'text' && words > 3 && /[.!?]$/.test(text);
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
      if (isWording(screen, element, index)) translation.wordings.push({ place, text, bounds: inView(element) });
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
