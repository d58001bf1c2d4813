import { escapeRegExp, wholeWords } from '../templates/index.ts';
import { blank, findCredentials } from './credentials.ts';
import { createFragmentFinder, type Sighted } from './fragments.ts';
import { findAtAnyDepth, merged, replaced } from './spans.ts';

/**
 * Replaces each secret in a text with `${secret.NAME}`, a long fragment of one with `${secret.NAME.part}`, and any other
 * credential with `REDACTED`. A fragment has a name of its own, so that no check takes it for the whole.
 */
export type Redactor = (text: string) => string;

// A shorter secret, such as a PIN, would be found inside many innocent words and numbers.
const shortestFoundAnywhere = 6;
const mostPasses = 4;
// It ends a line, and so any credential, but only regroups a declared secret.
const joint = '\n\f';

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

function createSpellingFinder(secrets: ReadonlyMap<string, string>): (text: string) => Sighted[] {
  const spellings = [...secrets]
    .flatMap(([name, value]) =>
      [...new Set([value, value.trim()].flatMap(spellingsOf))].map((spelling) => ({ name, spelling: spelling.trim() })),
    )
    .filter(({ spelling }) => spelling !== '')
    .sort((a, b) => b.spelling.length - a.spelling.length);
  if (spellings.length === 0) return () => [];
  const sources = spellings.map(({ spelling }) =>
    spelling.length < shortestFoundAnywhere ? wholeWords(spelling) : escapeRegExp(spelling),
  );
  const pattern = new RegExp(sources.map((source) => `(${source})`).join('|'), 'giu');
  // The pattern's word boundaries are slow to compile, and nearly no text has a secret in it.
  const anySpelling = new RegExp(spellings.map(({ spelling }) => escapeRegExp(spelling)).join('|'), 'iu');
  return (text) =>
    (anySpelling.test(text) ? [...text.matchAll(pattern)] : []).map((match) => ({
      name: spellings.find((_, index) => match[index + 1] !== undefined)?.name ?? '',
      isWhole: true,
      start: match.index,
      end: match.index + match[0].length,
    }));
}

/** What stands in the place of a secret, or of a part of it. */
const standInFor = (name: string, isWhole: boolean): string => `\${secret.${name}${isWhole ? '' : '.part'}}`;

/** Gives the places of declared secrets in a text, in order and with no overlap. */
function createSecretFinder(secrets: ReadonlyMap<string, string>): (text: string) => Sighted[] {
  if (secrets.size === 0) return () => [];
  const [spelled, fragments] = [createSpellingFinder(secrets), createFragmentFinder(secrets)];
  const standIns = [...secrets.keys()].flatMap((name) => [standInFor(name, true), standInFor(name, false)]);
  const anyStandIn = new RegExp([...standIns, blank].map(escapeRegExp).join('|'), 'g');
  return (text) => {
    // Nothing is found inside a stand-in, so that redacting twice changes nothing.
    const rest = text.replace(anyStandIn, ({ length }) => '\0'.repeat(length));
    const found = findAtAnyDepth(rest, (layer) => spelled(layer).concat(fragments(layer)));
    if (found.length < 2) return found;
    const wholeFirst = found.sort((a, b) => Number(b.isWhole) - Number(a.isWhole));
    return merged(wholeFirst, (first, second) => (first.isWhole ? first : second));
  };
}

export function createRedactor(secrets: ReadonlyMap<string, string>, findOthers = findCredentials): Redactor {
  const findSecrets = createSecretFinder(secrets);
  const once = (text: string): string => {
    const [declared, credentials] = [findSecrets(text), findOthers(text)];
    if (declared.length + credentials.length === 0) return text;
    // A credential is judged whole: naming a secret inside it would leave the rest to be read.
    const spans = merged([
      ...declared.map(({ start, end, name, isWhole }) => ({
        start,
        end,
        by: standInFor(name, isWhole),
        later: standInFor(name, false),
      })),
      ...credentials.map((span) => ({ ...span, by: blank, later: blank })),
    ]);
    return replaced(text, spans, ({ start, end, by, later }) =>
      text
        .slice(start, end)
        .split(joint)
        .map((_, at) => (at === 0 ? by : later))
        .join(joint),
    );
  };
  return (text) => {
    // What is left may read otherwise, as a PIN that now stands alone.
    let [before, after] = [text, text && once(text)];
    for (let passes = 1; after !== before && passes < mostPasses; passes++) [before, after] = [after, once(after)];
    return after;
  };
}

/**
 * For a secret that no single text holds, as when each block of a licence key is an element of its own.
 * Gives what to show for each piece that has a secret in it, and undefined for the others.
 */
export function redactAcross(pieces: string[], redact: Redactor): (string | undefined)[] {
  const whole = pieces.map((piece) => piece.replaceAll('\f', ' ')).join(joint);
  const redacted = redact(whole);
  if (redacted === whole) return [];
  return redacted.split(joint).map((piece) => (piece.includes('${secret.') ? piece : undefined));
}
