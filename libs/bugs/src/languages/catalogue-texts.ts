// What a catalogue can say of a text on a screen.
import type { Catalogue, CatalogueEntry, Phrase } from '@qa-agent/proto';
import { bareLabel, normalize } from '@qa-agent/screen';
import { wordsIn } from './wording.ts';

// With fewer words of its own, a message with placeholders would fit the app's data too.
const leastWords = 2;

function fits(pieces: string[], text: string): boolean {
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  if (!text.startsWith(first) || !text.endsWith(last)) return false;
  let at = first.length;
  for (const piece of pieces.slice(1, -1)) {
    at = text.indexOf(piece, at + 1);
    if (at < 0) return false;
    at += piece.length;
  }
  return at < text.length - last.length;
}

class Phrases {
  readonly #whole = new Map<string, CatalogueEntry[]>();
  readonly #patterns: { pieces: string[]; entry: CatalogueEntry }[] = [];

  add(phrases: Phrase[], entry: CatalogueEntry): void {
    for (const { texts } of phrases) {
      const label = bareLabel(texts.join(''));
      if (texts.length === 1) this.#whole.set(label, [...(this.#whole.get(label) ?? []), entry]);
      else if (wordsIn(texts.join(' ')).length >= leastWords)
        this.#patterns.push({ pieces: normalize(texts.join('\ufdd0')).split('\ufdd0'), entry });
    }
  }

  /** Those that say just this, or else those that it fits. */
  entriesFor(text: string): CatalogueEntry[] {
    const normalized = normalize(text);
    return (
      this.#whole.get(bareLabel(text)) ??
      this.#patterns.filter(({ pieces }) => fits(pieces, normalized)).map(({ entry }) => entry)
    );
  }
}

export interface CatalogueTexts {
  sources: Phrases;
  translations: Phrases;
  /** Those that no person would take for words. */
  keys: Set<string>;
}

const indexes = new WeakMap<Catalogue, CatalogueTexts>();

export function textsOf(catalogue: Catalogue): CatalogueTexts {
  const known = indexes.get(catalogue);
  if (known) return known;
  const texts = { sources: new Phrases(), translations: new Phrases(), keys: new Set<string>() };
  for (const entry of catalogue.entries) {
    texts.sources.add(entry.sources, entry);
    texts.translations.add(entry.translations, entry);
    if (/^\w+([._:]\w+)+$/.test(entry.key) && entry.sources[0]?.texts[0] !== entry.key) texts.keys.add(entry.key);
  }
  indexes.set(catalogue, texts);
  return texts;
}
