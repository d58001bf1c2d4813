// Apple's .strings files and string catalogs.
import { translationLimits } from '../limits.ts';
import { mark } from '../placeholders.ts';
import { BadCatalogue, decode, type Forms, lineAt, plain, type Table } from '../table.ts';
import { unescaped } from './escapes.ts';
import { isObject, parseObject } from './json.ts';

// The one library for this format needs a native module, and the format is four kinds of token.
export function readStrings(bytes: Uint8Array): Table {
  const text = decode(bytes);
  if (/^(bplist|<\?xml)/.test(text)) throw new BadCatalogue('it is a built property list; name the source file');
  const token = /\s+|\/\/[^\n]*|\/\*.*?\*\/|("[^"\\]*(?:\\.[^"\\]*)*"|[\w.$:-]+|[=;])/sy;
  const table: Table = new Map();
  let statement: string[] = [];
  while (token.lastIndex < text.length) {
    const start = token.lastIndex;
    const refuse = (cause: string): never => {
      throw new BadCatalogue(`it is not a valid .strings file: ${cause}`, lineAt(text, start));
    };
    const [, found] = token.exec(text) ?? refuse('a quotation mark or a comment is not closed, or a sign is stray');
    if (found === undefined) continue;
    const expected = ['a key', '=', 'a text', ';'][statement.length];
    const isSign = found === '=' || found === ';';
    // A key alone is its own text.
    const isEnd = found === ';' && statement.length % 2 === 1;
    if (!isEnd && (isSign ? found !== expected : statement.length % 2 === 1)) refuse(`expected ${expected}`);
    if (isEnd) {
      const [key = '', , value = key] = statement;
      table.set(key, { forms: plain(value) });
      statement = [];
    } else statement.push(found.startsWith('"') ? unescaped(found.slice(1, -1)) : found);
  }
  if (statement.length > 0)
    throw new BadCatalogue('it is not a valid .strings file: expected ;', lineAt(text, text.trimEnd().length));
  return table;
}

const entriesOf = (value: unknown): [string, Record<string, unknown>][] =>
  Object.entries(isObject(value) ? value : {}).filter((entry): entry is [string, Record<string, unknown>] =>
    isObject(entry[1]),
  );

/** A text, or its variations by plural or device, each of which may vary again. */
function variationsOf({ stringUnit, variations }: Record<string, unknown>, depth = 0): Forms {
  if (isObject(stringUnit)) return plain(typeof stringUnit.value === 'string' ? stringUnit.value : '');
  if (depth > translationLimits.nesting) return [];
  return entriesOf(variations)
    .flatMap(([, cases]) => entriesOf(cases))
    .flatMap(([name, inner]) =>
      variationsOf(inner, depth + 1).map(([form, text]): Forms[number] => [`${name} ${form}`.trim(), text]),
    );
}

function formsOf(localization: Record<string, unknown>): Forms {
  return entriesOf(localization.substitutions).reduce((forms, [name, substitution]) => {
    const argument = mark(String(substitution.argNum ?? name));
    const fill = (text: string, part: string): string =>
      text.replace(/%(?:\d+\$)?#@(\w+)@/g, (whole, used) =>
        used === name ? part.replaceAll('%arg', argument) : whole,
      );
    const parts = variationsOf(substitution).slice(0, translationLimits.forms);
    return forms
      .filter(([, text]) => text.length <= translationLimits.messageCharacters)
      .slice(0, translationLimits.forms)
      .flatMap(([form, text]) =>
        parts.map(([more, part]): Forms[number] => [`${form} ${more}`.trim(), fill(text, part)]),
      );
  }, variationsOf(localization));
}

/** By language. A key is its own text in the catalog's source language. */
export function readStringCatalog(bytes: Uint8Array): Map<string, Table> {
  const { sourceLanguage, strings } = parseObject(bytes);
  if (typeof sourceLanguage !== 'string' || !isObject(strings))
    throw new BadCatalogue('a string catalog must have "sourceLanguage" and "strings"');
  const tables = new Map<string, Table>();
  const put = (language: string, key: string, forms: Forms): void => {
    tables.set(language, (tables.get(language) ?? new Map()).set(key, { forms }));
  };
  for (const [key, { localizations, shouldTranslate }] of entriesOf(strings)) {
    if (shouldTranslate === false) continue;
    put(sourceLanguage, key, plain(key));
    for (const [language, localization] of entriesOf(localizations)) put(language, key, formsOf(localization));
  }
  return tables;
}
