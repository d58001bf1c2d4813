// Flat and nested JSON, as i18next, FormatJS, Vue and Flutter keep it.
import { translationLimits } from '../limits.ts';
import { mark } from '../placeholders.ts';
import { BadCatalogue, decode, type Forms, lineAt, plain, type Table } from '../table.ts';

const categories = new Set(['zero', 'one', 'two', 'few', 'many', 'other']);

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function parseObject(bytes: Uint8Array): Record<string, unknown> {
  const text = decode(bytes);
  let data: unknown;
  try {
    data = JSON.parse(text.trim() ? text : '{}');
  } catch (error) {
    const { message } = error as Error;
    const [, position] = / at position (\d+)/.exec(message) ?? [];
    const cause = message.replace(/( in JSON)? at position .*|, (\.\.\.)?".*/s, '');
    throw new BadCatalogue(`it is not valid JSON: ${cause}`, position ? lineAt(text, Number(position)) : 1);
  }
  if (!isObject(data)) throw new BadCatalogue('it must hold one JSON object, of keys and their messages');
  return data;
}

/** An object that is one message, and no group of them. */
function formsIn(value: Record<string, unknown>): Forms | undefined {
  const entries = Object.entries(value);
  if (typeof value.defaultMessage === 'string') return plain(value.defaultMessage);
  if ('other' in value && entries.length > 1)
    if (entries.every((entry): entry is Forms[number] => categories.has(entry[0]) && typeof entry[1] === 'string'))
      return entries;
  return undefined;
}

function flatten(value: unknown, path: string[], into: Table): void {
  if (path.length > translationLimits.nesting)
    throw new BadCatalogue(`it is nested more than ${translationLimits.nesting} deep`);
  const forms = typeof value === 'string' ? plain(value) : isObject(value) && path.length > 0 && formsIn(value);
  if (forms) into.set(path.join('.'), { forms });
  else if (typeof value === 'object' && value !== null)
    // Flutter's "@key" describes a message.
    for (const [key, inner] of Object.entries(value)) if (!key.startsWith('@')) flatten(inner, [...path, key], into);
}

/** i18next has a key for each plural form. "step_one" is none unless "step_other" is there too. */
function gatherPlurals(flat: Table): Table {
  const table: Table = new Map();
  for (const [key, { forms }] of flat) {
    const [, stem = key, suffix = ''] = /^(.+)_([a-z]+)$/s.exec(key) ?? [];
    const isForm = suffix === 'plural' || (categories.has(suffix) && flat.has(`${stem}_other`));
    const name = isForm ? stem : key;
    const own = isForm ? forms.map(([, text]): Forms[number] => [suffix.replace('plural', 'other'), text]) : forms;
    table.set(name, { forms: [...(table.get(name)?.forms ?? []), ...own] });
  }
  return table;
}

/** Vue separates the forms of a counted message with bars. */
function splitBars([form, text]: Forms[number]): Forms {
  const isCounted = text.includes(' | ') && /(?<!\{)\{(n|count)\}/.test(text);
  return isCounted ? text.split(' | ').map((one, index) => [String(index), one]) : [[form, text]];
}

/** `isOwnLocale` tells a file's only key, such as "de", from a message's. */
export function readJson(bytes: Uint8Array, isOwnLocale: (key: string) => boolean): Table {
  const data = parseObject(bytes);
  const [only, second] = Object.keys(data);
  const flat: Table = new Map();
  flatten(only && !second && isOwnLocale(only) && isObject(data[only]) ? data[only] : data, [], flat);
  const nested = (_: string, key: string): string => {
    const [[, text = ''] = []] = flat.get(key)?.forms ?? [];
    return text && text.length < 200 && !text.includes('$t(') ? text : mark(key);
  };
  const fill = ([form, text]: Forms[number]): Forms =>
    splitBars([form, text.replace(/\$t\(([\w.:-]{1,200})(?:,[^()]{0,200})?\)/g, nested)]);
  return new Map([...gatherPlurals(flat)].map(([key, { forms }]) => [key, { forms: forms.flatMap(fill) }]));
}
