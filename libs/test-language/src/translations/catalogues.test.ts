import { join } from 'node:path';
import { create } from '@bufbuild/protobuf';
import { BundleSchema, type Phrase, TargetSchema } from '@qa-agent/proto';
import { createFileArtifacts, putMessage, readCatalogue } from '@qa-agent/storage/artifacts';
import fc from 'fast-check';
import { mo, po } from 'gettext-parser';
import { describe, expect, test } from 'vitest';
import { loadBundle, loadSettings } from '../files/index.ts';
import { ProblemList } from '../files/problems.ts';
import { type Files, problemsOf, writeProject } from '../files/testing/sample-project.ts';
import { readAndroid } from './formats/android.ts';
import { readStringCatalog, readStrings } from './formats/apple.ts';
import { readMo, readPo } from './formats/gettext.ts';
import { readJson } from './formats/json.ts';
import { readXliff } from './formats/xliff.ts';
import { parseXml } from './formats/xml.ts';
import { wordingOf } from './phrases.ts';
import { CatalogueReader } from './read-catalogues.ts';
import { BadCatalogue } from './table.ts';

const shown = (phrases: Phrase[]) =>
  phrases
    .map(({ texts, names }) => texts.map((text, at) => (at ? `‹${names[at - 1]}›` : '') + text).join(''))
    .join(' | ');

async function read(files: Files, translations: string | string[], locale = 'de', sourceLocale = 'en-US') {
  const problems = new ProblemList();
  const target = create(TargetSchema, { translations: [translations].flat(), locale, sourceLocale });
  const { entries } = await new CatalogueReader(await writeProject(files), problems).read(target);
  problems.throwIfAny();
  return entries.map(({ sources, translations }) => `${shown(sources)} = ${shown(translations)}`);
}

const json = JSON.stringify;
const android = (body: string) => `<?xml version="1.0" encoding="utf-8"?>\n<resources>${body}</resources>`;

test.each([
  ['Hi {{name}}, {{- raw}} {{n, number}} __old__', 'Hi ‹name›, ‹raw› ‹n› ‹old›'],
  ["Delete '{name}' from l'{0}? It''s %{when}", "Delete '‹name›' from l'‹0›? It's ‹when›"],
  ['%s has %d of %.2f, %@ and %lld', '‹1› has ‹2› of ‹3›, ‹4› and ‹5›'],
  ['%2$s by %1$@, %[3]d %(who)s', '‹2› by ‹1›, ‹3› ‹who›'],
  ['100% sure, 50%off, %50, %d%%', '100% sure, 50%off, %50, ‹1›%'],
  [
    '{n, plural, =0 {None} one {# file} other {# files}} on {d, date, short}',
    'None on ‹d› | ‹n› file on ‹d› | ‹n› files on ‹d›',
  ],
  ['{g, select, f {Her {n, plural, other {# cats}}} other {Theirs}}', 'Her ‹n› cats | Theirs'],
  ['{n, plural, one {broken}', '{n, plural, one ‹broken›'],
  ['<a href="%s">%s</a> said<br/>so &amp; <0>left</0>\n <link>now</link>', '‹2› said so & left now'],
  ['<none> is < 3 & fine', '<none> is < 3 & fine'],
])('%s', (text, expected) => expect(shown(wordingOf([['', text]]).phrases)).toBe(expected));

describe('formats', () => {
  test('JSON, flat and nested, with plurals', async () => {
    const en = {
      'a.b': 'Save',
      menu: { open: 'Open', blank: 'Close', absent: 'Quit', list: ['One'] },
      file_one: '{{count}} file',
      file_other: '{{count}} files',
      row: 'A row',
      row_plural: 'Rows',
      step_one: 'First',
      cat: { one: 'A cat', other: '%{count} cats' },
      car: 'no car | {n} cars',
      again: '$t(menu.open) again',
      join: 'New? <a href="/up">Sign up</a> or <a href="/in">log in</a>',
    };
    const de = {
      a: { b: 'Sichern' },
      menu: { open: 'Öffnen', blank: ' ', list: ['Eins'] },
      file_other: '{{count}} Dateien',
      row_0: 'Zeile',
      row_1: 'Zeilen',
      step_one: 'Zuerst',
      cat: { one: 'Eine Katze', other: '%{count} Katzen' },
      car: 'kein Auto | {n} Autos',
      again: 'Wieder $t(menu.open)',
      join: '<a href="/in">Anmelden</a> oder <a href="/up">registrieren</a>',
      stale: 'Alt',
    };
    expect(await read({ 'l/en.json': `\uFEFF${json(en)}`, 'l/de.json': json({ de }) }, './l/{locale}.json')).toEqual([
      'Save = Sichern',
      'Open = Öffnen',
      'Close = ',
      'Quit = ',
      'One = Eins',
      '‹count› file | ‹count› files = ‹count› Dateien',
      'A row | Rows = Zeile | Zeilen',
      'First = Zuerst',
      'A cat | ‹count› cats = Eine Katze | ‹count› Katzen',
      'no car | ‹n› cars = kein Auto | ‹n› Autos',
      'Open again = Wieder Öffnen',
      'New? Sign up or log in = Anmelden oder registrieren',
      'Sign up = registrieren',
      'log in = Anmelden',
    ]);
  });

  const german = [
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"',
    'msgid "Add %(name)s"\nmsgstr ""\n"%(name)s "\n"hinzufügen"',
    'msgctxt "month"\nmsgid "May"\nmsgstr "Mai"',
    'msgid "May"\nmsgstr "Darf"',
    'msgid "%d day"\nmsgid_plural "%d days"\nmsgstr[0] "Ein Tag"\nmsgstr[1] "%d Tage"',
  ].join('\n\n');
  const inGerman = [
    'Add ‹name› = ‹name› hinzufügen',
    'May = Darf',
    'May = Mai',
    '‹1› day | ‹1› days = Ein Tag | ‹1› Tage',
  ];

  test('gettext, where one file makes up for another', async () => {
    const files = {
      'a/de/x.po':
        `\uFEFF${german}\n\n#, fuzzy\nmsgid "Cut"\nmsgstr "Hut"\n\n#~ msgid "Old"\n#~ msgstr "Alt"\n`.replaceAll(
          '\n',
          '\r\n',
        ),
      'b/de/x.po': 'msgid "May"\nmsgstr ""\n',
      'a/en_GB/x.po': 'msgid "May"\nmsgstr "Might"\n',
    };
    expect((await read(files, '*/{locale}/*.po')).sort()).toEqual([...inGerman, 'Cut = '].sort());
    expect((await read({ 'de.mo': mo.compile(po.parse(german)) }, '{locale}.mo')).sort()).toEqual(inGerman);
    const latin = Buffer.from(german.replace('UTF-8', 'ISO-8859-1'), 'latin1');
    expect((await read({ 'de.po': latin }, '{locale}.po')).sort()).toEqual(inGerman);
  });

  test("a test's language may be a translation too", async () => {
    const files = { 'de.po': german, 'fr.po': 'msgid "May"\nmsgstr "Peut"\n' };
    expect(await read(files, '{locale}.po', 'fr', 'de')).toContain('Darf = Peut');
  });

  test('Android', async () => {
    const files = {
      'res/values/strings.xml': android(`<string name="a">Don\\'t  "go" <b>\\"now\\"</b>\\n\\u0041</string>
        <string name="brand" translatable="false">Jobs</string><string name="alias">@string/a</string>
        <string name="hi"><![CDATA[Hi <i>%1$s</i>]]> &amp; <xliff:g id="x">%2$s</xliff:g></string>
        <plurals name="n"><item quantity="one">%d job</item><item quantity="other">%d jobs</item></plurals>
        <string-array name="s"><item>Up</item></string-array>`),
      'res/values-night/strings.xml': android('<string name="a">Night</string>'),
      'res/values-pt-rBR/strings.xml': android('<string name="a">Não</string>'),
      'res/values-pt/strings.xml': android(`<string name="a">Nunca</string><string name="hi">%2$s e %1$s</string>
        <plurals name="n"><item quantity="other">%d vagas</item></plurals>`),
    };
    expect(await read(files, 'res/values-{locale}/strings.xml', 'pt-BR')).toEqual([
      'Don\'t go "now" A = Não',
      'Hi ‹1› & ‹2› = ‹2› e ‹1›',
      '‹1› job | ‹1› jobs = ‹1› vagas',
      'Up = ',
    ]);
  });

  test("Apple's .strings, in UTF-16 too, and string catalogs", async () => {
    const files = {
      'Base.lproj/L.strings': '/* a; "b" */ "hi" = "Say \\"%@\\""; // c\nbye = "Bye // now";',
      'de.lproj/L.strings': Buffer.from('\uFEFF"hi" = "Sag „%@“";\r\n"bye"="Tsch\\U00fcss";', 'utf16le'),
    };
    expect(await read(files, '{locale}.lproj/*.strings')).toEqual(['Say "‹1›" = Sag „‹1›“', 'Bye // now = Tschüss']);
    const unit = (value: string) => ({ stringUnit: { state: 'translated', value } });
    const plural = (one: string, other: string) => ({ variations: { plural: { one: unit(one), other: unit(other) } } });
    const strings = {
      Save: { localizations: { de: unit('Sichern') } },
      Quit: {},
      Jobs: { shouldTranslate: false },
      '%lld days': { localizations: { en: plural('%lld day', '%lld days'), de: plural('Ein Tag', '%lld Tage') } },
      'Has %lld': {
        localizations: { de: { ...unit('Hat %#@n@'), substitutions: { n: { argNum: 1, ...plural('eins', '%arg') } } } },
      },
    };
    expect(await read({ 'L.xcstrings': json({ sourceLanguage: 'en', strings }) }, '*.xcstrings', 'de-AT')).toEqual([
      'Save = Sichern',
      'Quit = ',
      '‹1› day | ‹1› days = Ein Tag | ‹1› Tage',
      'Has ‹1› = Hat eins | Hat ‹1›',
    ]);
  });

  test('XLIFF 1.2 and 2', async () => {
    const one = `<xliff version="1.2"><file><body><group>
      <trans-unit id="a"><source>Hi <x id="START_BOLD_TEXT"/><x id="PH"/><x id="CLOSE_BOLD_TEXT"/></source><target><x id="PH"/>, hallo</target>
        <alt-trans><target>Nein</target></alt-trans></trans-unit>
      <trans-unit id="b"><source>New</source><target state="new">New</target></trans-unit>
      <trans-unit id="c"><source>{N, plural, =1 {one} other {<x id="I"/> more}}</source><target>{N, plural, other {<x id="I"/> mehr}}</target></trans-unit>
      </group></body></file></xliff>`;
    expect(await read({ 'm.de.xlf': one }, 'm.{locale}.xlf')).toEqual([
      'Hi ‹PH› = ‹PH›, hallo',
      'New = ',
      'one | ‹I› more = ‹I› mehr',
    ]);
    const two = `<xliff version="2.0"><file id="f"><unit id="a"><segment><source>Go.</source><target>Los.</target></segment>
      <ignorable><source> </source></ignorable><segment><source><pc id="1">Ask</pc> <ph id="2"/></source><target><ph id="2"/> <pc id="1">fragen</pc></target></segment></unit></file></xliff>`;
    expect(await read({ 'de.xliff': two }, '{locale}.xliff')).toEqual([
      'Go. Ask ‹2› = Los. ‹2› fragen',
      'Ask = fragen',
    ]);
  });
});

test.each([
  ['de-DE', 'de de-AT', 'de'],
  ['de', 'de-AT de_DE', 'de_DE'],
  ['de-CH', 'de-AT de-DE', 'de-DE'],
  ['de', 'DE', 'DE'],
  ['pt-BR', 'pt pt_BR', 'pt_BR'],
  ['pt', 'pt pt_BR', 'pt'],
  ['pt-BR', 'pt-rPT pt-rBR', 'pt-rBR'],
  ['zh-CN', 'zh_Hant zh_Hans', 'zh_Hans'],
  ['zh-TW', 'zh zh_Hant', 'zh_Hant'],
  ['zh-Hant', 'zh-cn zh-hk zh-tw', 'zh-tw'],
  ['zh-TW', 'zh', ''],
  ['sr-Latn', 'sr b+sr+Latn', 'b+sr+Latn'],
  ['sr-Latn', 'sr sr_RS@latin', 'sr_RS@latin'],
  ['sr', 'sr sr_Latn', 'sr'],
  ['he', 'iw', 'iw'],
  ['nb-NO', 'nn no', 'no'],
  ['fi', 'fil', ''],
])('%s, among %s, reads "%s"', async (locale, names, expected) => {
  const files = Object.fromEntries(['en', ...names.split(' ')].map((name) => [`${name}.json`, json({ a: name })]));
  expect(await read(files, '{locale}.json', locale)).toEqual([`en = ${expected}`]);
});

test('files pair up by the rest of their path, which may be above the project', async () => {
  const files = {
    'a/my_app_en.json': json({ k: 'Open' }),
    'a/my_app_de.json': json({ k: 'Öffnen' }),
    'b/c/my_app.json': json({ k: 'Open' }),
    'b/c/my_app_de.json': json({ k: 'Offen' }),
    'tests/x': '',
  };
  const target = create(TargetSchema, {
    translations: ['../**/my_app_{locale}.json'],
    locale: 'de',
    sourceLocale: 'en',
  });
  const { entries } = await new CatalogueReader(join(await writeProject(files), 'tests'), new ProblemList()).read(
    target,
  );
  expect(entries.map(({ file, translations }) => [file, shown(translations)])).toEqual([
    ['../a/my_app_de.json', 'Öffnen'],
    ['../b/c/my_app_de.json', 'Offen'],
  ]);
});

const project = (pattern: string, locales = 'en-US, de') => ({
  'qa-agent.yaml': `targets:\n  default:\n    url: http://localhost:3000\n    translations: "${pattern}"\n`,
  'a.qa.yaml': `matrix:\n  locale: [${locales}]\nsteps:\n  - see: Save\n`,
});

test('a bundle has the catalogues of the locales that run, and no other file is read', async () => {
  const folder = await writeProject({
    ...project('{locale}.json', 'en-US, de, fr'),
    'en.json': json({ a: 'Save' }),
    'de.json': json({ a: 'Sichern' }),
    'fr.json': '{',
  });
  const artifacts = createFileArtifacts(join(folder, '.qa-agent'));
  const options = { folder, paths: [], settings: await loadSettings({ folder, env: {} }), artifacts, env: {} };
  expect((await loadBundle({ ...options, filter: { variant: ['en-US'] } })).files).toEqual({});
  const bundle = await loadBundle({ ...options, filter: { variant: ['de'] } });
  const target = bundle.tests[0]?.target ?? create(TargetSchema);
  expect(target).toMatchObject({ locale: 'de', sourceLocale: 'en-US' });
  const catalogue = await readCatalogue(artifacts, await putMessage(artifacts, BundleSchema, bundle), target);
  expect(catalogue?.entries).toMatchObject([{ key: 'a', file: 'de.json', translations: [{ texts: ['Sichern'] }] }]);
});

test.each([
  ['de.json', '{\n"a": "b"\n"c": 1}', /^de.json:3:1: .*not valid JSON/],
  ['de.json', '[]', /^de.json:1:1: .*one JSON object/],
  ['de.json', Buffer.from('{"a":"ü"}', 'latin1'), /save it as UTF-8/],
  ['de.json', `${'{"a":'.repeat(40)}1${'}'.repeat(40)}`, /nested more than 32 deep/],
  ['de.json', '{"a.b":"c"}', /have no file in en-US; set the target's "locale"/],
  ['de.po', 'msgid "a"\nmsgstr "b"\nwhat "c"', /^de.po:3:1: .*not a valid PO file/],
  ['de.mo', 'not compiled, by any means', /not a compiled gettext file/],
  ['de.xml', '<resources>\n<string name="a">b</resources>', /^de.xml:2:1: .*not valid XML/],
  ['de.xml', '<html/>', /its root is <html>/],
  ['de.strings', '"a" = "b"\n"c" = "d";', /^de.strings:2:1: .*expected ;/],
  ['de.ini', 'a = b', /are read from .json/],
])('%s with %s is refused', async (name, content, cause) => {
  const problems = await problemsOf({ ...project(name.replace('de', '{locale}')), [name]: content });
  expect(problems).toEqual([expect.stringMatching(cause)]);
});

test('a pattern must have a locale, and match', async () => {
  expect(await problemsOf(project('l/de.json'))).toEqual([expect.stringContaining('needs {locale}')]);
  expect(await problemsOf(project('l/{locale}.json'))).toEqual([expect.stringContaining('match no file')]);
});

describe('properties', () => {
  const settings = { seed: 24, numRuns: 150 };
  const bytes = (text: string) => Buffer.from(text);
  const literal = fc.array(fc.constantFrom(...'aZü語א"\'\\;=/*,.!? '), { maxLength: 8 }).map((all) => all.join(''));
  const slashed = (text: string) => text.replace(/["'\\]/g, '\\$&');

  test('a message reads the same from every format', () => {
    fc.assert(
      fc.property(fc.array(literal, { minLength: 1, maxLength: 4 }), (pieces) => {
        const texts = pieces.map((piece) => `x${piece}x`);
        const printf = texts.map((text, at) => (at ? `%${at}$s` : '') + text).join('');
        const inline = texts.map((text, at) => (at ? `<x id="${at}"/>` : '') + text).join('');
        const gettext = {
          charset: 'utf-8',
          headers: {},
          translations: { '': { k: { msgid: 'k', msgstr: [printf] } } },
        };
        const tables = [
          readJson(bytes(json({ k: printf })), () => false),
          readPo(po.compile(gettext)),
          readMo(mo.compile(gettext)),
          readStrings(bytes(`k = "${slashed(printf)}";`)),
          readAndroid(parseXml(bytes(android(`<string name="k">${slashed(printf)}</string>`)))),
          readXliff(
            parseXml(bytes(`<xliff><file><trans-unit id="k"><target>${inline}</target></trans-unit></file></xliff>`)),
          ),
        ];
        const expected = {
          texts: texts.map((text) => text.replace(/ +/g, ' ')),
          names: texts.slice(1).map((_, at) => `${at + 1}`),
        };
        for (const table of tables) expect(wordingOf(table.get('k')?.forms ?? []).phrases).toMatchObject([expected]);
      }),
      settings,
    );
  });

  const scraps =
    '{ } {{ }} %s %( ) <a> </a> <b < & # \' " \\ ; = /* \n , n plural other msgid msgstr [0] <resources> </resources> :';
  const noise = fc.array(fc.constantFrom(...scraps.split(' '), ' '), { maxLength: 25 }).map((all) => all.join(''));

  test('any text gives phrases whose texts surround their names, and any file a table or a cause', () => {
    const readers = [
      readPo,
      readMo,
      readStrings,
      readStringCatalog,
      parseXml,
      (data: Buffer) => readJson(data, () => true),
    ];
    fc.assert(
      fc.property(noise, (text) => {
        for (const { texts, names } of wordingOf([['', text]]).phrases) expect(texts).toHaveLength(names.length + 1);
        for (const reader of readers) {
          try {
            reader(bytes(text));
          } catch (error) {
            expect(error).toBeInstanceOf(BadCatalogue);
          }
        }
      }),
      settings,
    );
  });

  test('plurals that multiply stop at the limit', () => {
    expect(wordingOf([['', '{n, plural, one {a} other {b}}'.repeat(100)]]).phrases).toHaveLength(64);
  });
});
