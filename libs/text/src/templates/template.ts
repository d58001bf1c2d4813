import { wholeWordsFinder } from './whole-words.ts';

/** Values are bound templates: they may name secrets, but no other variables. */
export type Variables = ReadonlyMap<string, string>;

export interface References {
  variables: string[];
  secrets: string[];
}

// Written `${$}`, so that `$${price}` can mean a dollar sign and a price.
const literalDollar = '${$}';
const token = /\$\{\$\}|\$\{(secret\.)?([\p{L}\p{N}_.-]+)\}/gu;

interface Expansion {
  dollar: string;
  variable?: (name: string) => string | undefined;
  secret?: (name: string) => string;
}

// One pass, so that what is filled in is never read as a template again.
function expand(template: string, { dollar, variable, secret }: Expansion): string {
  return template.replace(token, (whole: string, isSecret?: string, name?: string): string => {
    if (name === undefined) return dollar;
    return (isSecret ? secret?.(name) : variable?.(name)) ?? whole;
  });
}

/** The template that means exactly this text. Everything from a page or a model goes through here. */
export function literal(text: string): string {
  return text.split('${').join(`${literalDollar}{`);
}

/** As `literal`, for what a step has read or saved, in which the broker has named the credentials that it found. */
export function asRead(text: string): string {
  return text.replace(/\$\{(?!secret\.found\.\d+\})/g, () => `${literalDollar}{`);
}

export function references(template: string): References {
  const found: References = { variables: [], secrets: [] };
  for (const [, isSecret, name] of template.matchAll(token)) {
    if (name) found[isSecret ? 'secrets' : 'variables'].push(name);
  }
  return found;
}

/** Fills in variables. The result is still a template, which names secrets only. */
export function bind(template: string, variables: Variables): string {
  return expand(template, { dollar: literalDollar, variable: (name) => variables.get(name) });
}

/** The text to show or match: secrets stay as their names. */
export function display(template: string): string {
  return expand(template, { dollar: '$' });
}

/** The text to hand to a device, with secret values in it. */
export function reveal(template: string, secret: (name: string) => string): string {
  return expand(template, { dollar: '$', secret });
}

/** The reverse of `bind`: puts a variable's name wherever its value stands as whole words. */
export function generalize(template: string, variables: Variables, letterCase: 'exact' | 'any' = 'any'): string {
  const longestFirst = [...variables].filter(([, value]) => value.trim()).sort(([, a], [, b]) => b.length - a.length);
  if (longestFirst.length === 0) return template;
  const values = longestFirst.flatMap(([name, value]) =>
    wholeWordsFinder(value, letterCase)(template).map((at) => ({ at, end: at + value.length, text: `\${${name}}` })),
  );
  // Tokens are matched too, so that no value is found inside one.
  const tokens = [...template.matchAll(/\$\{[^}]*\}/g)].map(({ 0: text, index: at }) => ({
    at,
    end: at + text.length,
    text,
  }));
  let [general, done] = ['', 0];
  for (const { at, end, text } of [...values, ...tokens].sort((a, b) => a.at - b.at))
    if (at >= done) [general, done] = [general + template.slice(done, at) + text, end];
  return general + template.slice(done);
}

/** For a value that is filled into a string of a JSON template. */
export function escapeForJson(value: string): string {
  return JSON.stringify(value).slice(1, -1);
}
