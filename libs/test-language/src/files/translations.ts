// A target's `translations`, and the catalogues that a run needs of them.
import type { Target } from '@qa-agent/proto';
import { catalogueName, mostCatalogueBytes, needsCatalogue, packCatalogue } from '@qa-agent/storage/artifacts';
import * as z from 'zod';
import { list, words } from './fields.ts';
import { megabyte } from './limits.ts';
import { ProblemList, startOf } from './problems.ts';

const pattern = words.refine(
  (value) => value.includes('{locale}') || /\.xcstrings$/i.test(value),
  "needs {locale} where a file's path has its language, as in locales/{locale}.json",
);

export const translationsFormat = z
  .preprocess((input) => (typeof input === 'string' && input ? [input] : input), list(pattern))
  .describe("The app's translation files, such as locales/{locale}.json. `locale` is the language of the tests.");

/** By their names in a bundle. Only the files of these targets' locales are read. Throws `FileProblems`. */
export async function packCatalogues(folder: string, targets: Target[]): Promise<Map<string, Buffer>> {
  const needed = new Map(targets.filter(needsCatalogue).map((target) => [catalogueName(target), target]));
  const packed = new Map<string, Buffer>();
  if (needed.size === 0) return packed;
  // Most runs need none of these parsers.
  const { CatalogueReader } = await import('../translations/read-catalogues.ts');
  const problems = new ProblemList();
  const reader = new CatalogueReader(folder, problems);
  for (const [name, target] of needed) {
    const bytes = packCatalogue(await reader.read(target));
    const excess = `the translations into ${target.locale} have over ${mostCatalogueBytes / megabyte} MB; name fewer files`;
    if (bytes) packed.set(name, bytes);
    else problems.add(startOf('qa-agent.yaml'), excess);
  }
  problems.throwIfAny();
  return packed;
}
