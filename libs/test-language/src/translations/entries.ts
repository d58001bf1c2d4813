// Pairs a file's messages in the language of the tests with their translations.
import { create } from '@bufbuild/protobuf';
import { type CatalogueEntry, CatalogueEntrySchema } from '@qa-agent/proto';
import { type Wording, wordingOf } from './phrases.ts';
import { type Forms, plain, type Table } from './table.ts';

export interface Sheet {
  path: string;
  table: Table;
}

// The source's messages are met once for each locale.
const wordings = new WeakMap<Forms, Wording>();

function cachedWording(forms: Forms): Wording {
  const wording = wordings.get(forms) ?? wordingOf(forms);
  wordings.set(forms, wording);
  return wording;
}

/** Before version 21, i18next numbered the plural forms of most languages but English. */
function numberedForms(table: Table, key: string): Forms {
  return ['0', '1', '2', '3', '4', '5'].flatMap((form) =>
    (table.get(`${key}_${form}`)?.forms ?? []).map(([, text]): Forms[number] => [form, text]),
  );
}

function formsIn(table: Table, key: string, isPlural: boolean): Forms {
  const forms = table.get(key)?.forms ?? [];
  return isPlural ? [...forms, ...numberedForms(table, key)] : forms;
}

/** Both lists have the closest locale first. With no source at all, a key is its own text. */
export function entriesOf(sources: Sheet[], translated: Sheet[]): CatalogueEntry[] {
  const all = [...sources, ...translated];
  const keys = new Set(all.flatMap(({ table }) => [...table.keys()]));
  return [...keys].flatMap((key) => {
    const written =
      sources.map(({ table }) => table.get(key)?.forms).find((forms) => forms?.length) ??
      all.map(({ table }) => table.get(key)?.original).find((forms) => forms?.length) ??
      plain(sources.length === 0 ? key : '');
    const source = cachedWording(written);
    if (source.phrases.length === 0) return [];
    const found = translated
      .map(({ path, table }) => ({ path, ...wordingOf(formsIn(table, key, written.length > 1)) }))
      .find(({ phrases }) => phrases.length > 0);
    const file = (found ?? translated[0])?.path;
    const parts = [...source.parts].flatMap(([tag, phrase]) => {
      const part = found?.parts.get(tag);
      return part ? { key: `${key} ${tag}`, sources: [phrase], translations: [part] } : [];
    });
    return [{ key, sources: source.phrases, translations: found?.phrases }, ...parts].map((entry) =>
      create(CatalogueEntrySchema, { ...entry, file }),
    );
  });
}

/** gettext merges its files, so a message that one of them translates is not missing. */
export function withoutRepeats(entries: CatalogueEntry[]): CatalogueEntry[] {
  const textOf = (phrases: CatalogueEntry['sources']): string =>
    JSON.stringify(phrases.map(({ texts, names }) => [texts, names]));
  const messages = new Map<string, Map<string, CatalogueEntry>>();
  for (const entry of entries) {
    const message = entry.key + textOf(entry.sources);
    const ways = messages.get(message) ?? new Map<string, CatalogueEntry>();
    const way = textOf(entry.translations);
    if (!ways.has(way)) messages.set(message, ways.set(way, entry));
  }
  return [...messages.values()].flatMap((ways) =>
    [...ways.values()].filter(({ translations }) => translations.length > 0 || ways.size === 1),
  );
}
