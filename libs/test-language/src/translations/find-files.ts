// Which files a pattern such as "locales/{locale}/*.json" names for a language.
import { isAbsolute, posix } from 'node:path';
import picomatch from 'picomatch';
import { glob } from 'tinyglobby';
import { projectPath } from '../files/project-files.ts';
import { spellingsOf } from './locale-names.ts';

export interface Located {
  path: string;
  /** Its locale as its path has it. Empty for the file that has none, such as Android's values/strings.xml. */
  spelled: string;
  /** The same for a file and its translations. */
  family: string;
}

export interface Matches {
  paths: string[];
  /** Those with no locale in their path. They hold the language that the app was written in. */
  defaults: Located[];
  inLanguage(locale: Intl.Locale): Located[];
}

const slot = 'QALOCALESLOT';

export async function findFiles(folder: string, given: string): Promise<Matches> {
  const pattern = posix.normalize(isAbsolute(given) ? projectPath(folder, given) : given.replaceAll('\\', '/'));
  const ignore = ['**/._*', ...(pattern.includes('node_modules') ? [] : ['**/node_modules/**'])];
  const find = async (wanted: string): Promise<string[]> =>
    (
      await glob(wanted.replace(/(?<!\*)\*\{locale\}|\{locale\}\*?/g, '*'), {
        cwd: folder,
        ignore,
        expandDirectories: false,
      })
    ).sort();
  const localized = await find(pattern);
  const known = new Set(localized);
  const bare = pattern.replace(/[-_.]\{locale\}/g, '');
  const unmarked = bare === pattern || bare.includes('{locale}') ? [] : await find(bare);
  const source = picomatch.makeRe(pattern.replaceAll('{locale}', slot)).source;

  function spelledAs(spellings: string): Located[] {
    let count = 0;
    const slots = source.replaceAll(slot, () => `(?<slot${count++}>${spellings})`);
    const matcher = new RegExp(slots, 'd');
    return localized.flatMap((path) => {
      const match = matcher.exec(path);
      if (!match?.groups) return [];
      const family = Object.values(match.indices?.groups ?? {}).reduceRight(
        (rest, [start, end]) => rest.slice(0, start).replace(/[-_.]$/, '') + rest.slice(end),
        path,
      );
      return { path, spelled: match.groups.slot0 ?? '', family };
    });
  }

  const defaults = [
    ...unmarked.filter((path) => !known.has(path)).map((path) => ({ path, spelled: '', family: path })),
    ...spelledAs('Base').map((file) => ({ ...file, spelled: '' })),
  ];
  // After a separator, the BR of pt_BR would pass for Breton.
  const inAnyCase = /(^|\/)\{locale\}/.test(pattern);
  return {
    paths: [...new Set([...localized, ...unmarked])],
    defaults,
    inLanguage: (locale) => spelledAs(spellingsOf(locale, inAnyCase)),
  };
}
