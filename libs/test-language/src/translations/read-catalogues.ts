// Makes a locale's catalogue from the files that a target's `translations` name.
import { extname, resolve } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { type Catalogue, type CatalogueEntry, CatalogueSchema, type Target } from '@qa-agent/proto';
import { type ProblemList, startOf } from '../files/problems.ts';
import { readBounded } from '../files/project-files.ts';
import { entriesOf, type Sheet, withoutRepeats } from './entries.ts';
import { findFiles, type Located, type Matches } from './find-files.ts';
import { readAndroid } from './formats/android.ts';
import { readStringCatalog, readStrings } from './formats/apple.ts';
import { readMo, readPo } from './formats/gettext.ts';
import { readJson } from './formats/json.ts';
import { readXliff } from './formats/xliff.ts';
import { parseXml } from './formats/xml.ts';
import { translationLimits } from './limits.ts';
import { closest, readLocale } from './locale-names.ts';
import { BadCatalogue, type Table } from './table.ts';

function readXml(bytes: Uint8Array): Table {
  const root = parseXml(bytes);
  return root.name === 'xliff' ? readXliff(root) : readAndroid(root);
}

/** By the language of each table, where the file has several. */
function readTables(bytes: Uint8Array, { path, spelled }: Located): Map<string, Table> {
  const one = (table: Table): Map<string, Table> => new Map([[spelled, table]]);
  const language = readLocale(spelled)?.language;
  switch (extname(path).toLowerCase()) {
    case '.json':
    case '.arb':
      return one(readJson(bytes, (key) => language !== undefined && readLocale(key)?.language === language));
    case '.po':
      return one(readPo(bytes));
    case '.mo':
      return one(readMo(bytes));
    case '.xml':
    case '.xlf':
    case '.xliff':
      return one(readXml(bytes));
    case '.strings':
      return one(readStrings(bytes));
    case '.xcstrings':
      return readStringCatalog(bytes);
    default:
      throw new BadCatalogue('translations are read from .json, .arb, .po, .mo, .xml, .strings, .xcstrings and .xlf');
  }
}

const isStringCatalog = (path: string): boolean => /\.xcstrings$/i.test(path);
const hasOriginals = ({ table }: Sheet): boolean => [...table.values()].some(({ original }) => original);

/** Reads each file once, however many locales need it. */
export class CatalogueReader {
  readonly #folder: string;
  readonly #problems: ProblemList;
  readonly #matches = new Map<string, Matches>();
  readonly #tables = new Map<string, Map<string, Table>>();

  constructor(folder: string, problems: ProblemList) {
    this.#folder = folder;
    this.#problems = problems;
  }

  #refuse(pattern: string, cause: string): void {
    this.#problems.add(startOf('qa-agent.yaml'), `the translations "${pattern}" ${cause}`);
  }

  #read(file: Located): Map<string, Table> {
    const known = this.#tables.get(file.path);
    if (known) return known;
    let tables = new Map<string, Table>();
    try {
      const read = readBounded(resolve(this.#folder, file.path), translationLimits.fileBytes);
      if ('refusal' in read) throw new BadCatalogue(`it ${read.refusal}`);
      tables = readTables(read.bytes, file);
    } catch (error) {
      if (!(error instanceof BadCatalogue)) throw error;
      this.#problems.add({ ...startOf(file.path), line: error.line }, `this catalogue is unusable: ${error.message}`);
    }
    this.#tables.set(file.path, tables);
    return tables;
  }

  #sheets(files: Located[]): Sheet[] {
    return files.map((file) => ({ path: file.path, table: this.#read(file).get(file.spelled) ?? new Map() }));
  }

  #families(matches: Matches, locale: Intl.Locale): Map<string, Located[]> {
    const inCatalogs = matches.paths.filter(isStringCatalog).flatMap((path) => {
      const file = { path, spelled: '', family: path };
      return [...this.#read(file).keys()].map((spelled) => ({ ...file, spelled }));
    });
    const families = new Map<string, Located[]>();
    for (const file of [...matches.inLanguage(locale), ...inCatalogs])
      families.set(file.family, [...(families.get(file.family) ?? []), file]);
    return families;
  }

  async #entries(pattern: string, from: Intl.Locale, into: Intl.Locale): Promise<CatalogueEntry[]> {
    const matches = this.#matches.get(pattern) ?? (await findFiles(this.#folder, pattern));
    this.#matches.set(pattern, matches);
    const { length } = matches.paths;
    if (length === 0 || length > translationLimits.files) {
      this.#refuse(pattern, length === 0 ? 'match no file' : `match over ${translationLimits.files} files`);
      return [];
    }
    const [written, translated] = [this.#families(matches, from), this.#families(matches, into)];
    const defaults = new Map(matches.defaults.map((file) => [file.family, [file]]));
    const pairs = [...new Set([...written.keys(), ...defaults.keys(), ...translated.keys()])].map((family) => {
      const { items, isBorrowed } = closest(from, written.get(family) ?? []);
      const [own, unmarked] = [this.#sheets(items), this.#sheets(defaults.get(family) ?? [])];
      // en_GB.po is a translation like any other, where the tests are in en-US.
      const isBetterKnown = isBorrowed && (unmarked.length > 0 || own.some(hasOriginals));
      const sources = [...(isBetterKnown ? [] : own), ...unmarked];
      return { sources, targets: this.#sheets(closest(into, translated.get(family) ?? []).items) };
    });
    const speaksForItself = (sheet: Sheet): boolean =>
      sheet.table.size === 0 || hasOriginals(sheet) || [...sheet.table.keys()].some((key) => key.includes(' '));
    const targets = pairs.flatMap((pair) => pair.targets);
    if (targets.length > 0 && !pairs.some(({ sources }) => sources.length > 0) && !targets.some(speaksForItself))
      this.#refuse(pattern, `have no file in ${from}; set the target's "locale" to the language of its tests`);
    return pairs.flatMap((pair) => entriesOf(pair.sources, pair.targets));
  }

  /** A locale that has no file is no problem of the tests': each of its translations is missing. */
  async read({ translations, sourceLocale, locale }: Target): Promise<Catalogue> {
    const entries: CatalogueEntry[][] = [];
    for (const pattern of translations)
      entries.push(await this.#entries(pattern, new Intl.Locale(sourceLocale), new Intl.Locale(locale)));
    return create(CatalogueSchema, { sourceLocale, locale, entries: withoutRepeats(entries.flat()) });
  }
}
