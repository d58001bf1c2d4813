import { escapeRegExp, wholeWords } from '@qa-agent/template';

/** Replaces each secret's value in a text with `${secret.NAME}`. */
export type Redactor = (text: string) => string;

// A shorter secret, such as a PIN, would be found inside many innocent words and numbers.
const shortestFoundAnywhere = 6;

function spellingsOf(value: string): string[] {
  const wellFormed = Buffer.from(value).toString();
  const url = new URL('http://host/');
  Object.assign(url, { pathname: wellFormed, search: wellFormed, hash: wellFormed });
  const inUrl = [url.pathname, url.search, url.hash]
    .map((part) => part.slice(1))
    .filter((part) => part.length >= value.length);
  return [
    value,
    value.replace(/\s+/g, ' ').trim(),
    encodeURIComponent(wellFormed),
    encodeURIComponent(encodeURIComponent(wellFormed)),
    encodeURI(wellFormed),
    new URLSearchParams({ v: value }).toString().slice(2),
    ...inUrl,
    JSON.stringify(value).slice(1, -1),
    ...(value.length >= shortestFoundAnywhere ? [Buffer.from(value).toString('base64').replace(/=+$/, '')] : []),
  ];
}

export function createRedactor(secrets: ReadonlyMap<string, string>): Redactor {
  const spellings = [...secrets]
    .flatMap(([name, value]) => [...new Set(spellingsOf(value))].map((spelling) => ({ name, spelling })))
    .filter(({ spelling }) => spelling !== '')
    .sort((a, b) => b.spelling.length - a.spelling.length);
  if (spellings.length === 0) return (text) => text;
  const sources = spellings.map(({ spelling }) =>
    spelling.length < shortestFoundAnywhere ? wholeWords(spelling) : escapeRegExp(spelling),
  );
  // Names are matched first and kept, so that redacting twice changes nothing.
  const names = [...secrets.keys()].map((name) => wholeWords(`\${secret.${name}}`));
  const pattern = new RegExp([...names, ...sources.map((source) => `(${source})`)].join('|'), 'giu');
  const nameOf = (whole: string, ...groups: unknown[]): string => {
    const found = spellings.find((_, index) => groups[index] !== undefined);
    return found ? `\${secret.${found.name}}` : whole;
  };
  // The pattern's word boundaries are slow to compile, and nearly no text has a secret in it.
  const anySpelling = new RegExp(spellings.map(({ spelling }) => escapeRegExp(spelling)).join('|'), 'iu');
  return (text) => (anySpelling.test(text) ? text.replace(pattern, nameOf) : text);
}
