import type { Library, Target, Test } from '@qa-agent/proto';
import { packCatalogues } from '@qa-agent/test-language';
import { BadInput } from '../../bad-input.ts';

// In base64, and with the tests, they must fit in the gateway's 32 MB.
const mostMegabytes = 15;

/** For every target, since a gate may send a test to any, in each locale that a test runs in or the settings name. */
export async function libraryCatalogues(
  folder: string,
  targets: Target[],
  tests: Test[],
  named: string[],
): Promise<Library['catalogues']> {
  const locales = new Set([...named, ...tests.flatMap(({ target }) => (target?.sourceLocale ? target.locale : []))]);
  const translated = targets.flatMap((target) =>
    [...locales]
      .filter((locale) => locale !== target.locale)
      .map((locale) => ({ ...target, locale, sourceLocale: target.locale })),
  );
  const packed = await packCatalogues(folder, translated);
  if ([...packed.values()].reduce((sum, { length }) => sum + length, 0) > mostMegabytes * 2 ** 20)
    throw new BadInput(`the translations may have ${mostMegabytes} MB in all, compressed, to be pushed`);
  return Object.fromEntries(packed);
}
