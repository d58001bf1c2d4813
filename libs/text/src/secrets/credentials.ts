// Finds credentials that nobody declared, by where they stand or by their shape.
// No pattern here reads a stretch of text twice, since pages and logs can be of any length.
import { kindOfName, looksGenerated, type NameKind } from './credential-names.ts';
import { findAtAnyDepth, merged, replaced, type Span } from './spans.ts';

/** What stands in a credential's place. It is the same in every run, and leaves an address an address. */
export const blank = 'REDACTED';

const mayHoldOne = /[=:%_]|eyJ|bearer|basic|xox|glpat/i;
const mayListOne = /[a-z]\d|\d[a-z]|[a-z][A-Z]|[A-Z]\d|\d[A-Z]/;
const assignment = /(?<![\w-])([a-z_][\w-]{0,63})(?:\]|["'])?(?: ?=>? ?| ?: {0,8})/gi;
const quotedValue = /"(?:[^"\\\n]|\\.){0,8000}"?|'[^'\n]*'?|\[["'][^\]\n]*\]?/y;
const parameterValue = /[^\s&#;"'<>\\]+/y;
const pathParameter = /[^\s&#;"'<>\\/?,)}]+/y;
const fieldValue = /[^\s,;"'<>{}]+/y;
const restOfField = /[^\n,}]+/y;
const restOfHeader = /[^\n}]+/y;
const scheme = /(?:bearer|basic|token|api-?key|negotiate|ntlm|(digest|oauth|aws4-hmac-sha256)) +/iy;
const holdsNothing = /^(?:true|false|null|nil|none|undefined|object|array\(\d+\)|include|omit|same-origin|\W*)$/i;
const cookieWithValue = /(?:^|;)[\s"']*[^\s=;"']+=(?!\$\{)/;
const shortestToken = 6;

function read(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** Without the marks of the sentence around it. */
function bare(value: string): string {
  let end = value.length;
  while (end > 0 && '.,:)]}'.includes(value.charAt(end - 1))) end--;
  return value.slice(0, end);
}

const isStandIn = (value: string): boolean => /^(?:REDACTED(?:-\d+)?(?![\w%+/=-])|\$\{|\$$)/.test(value);

/** `prose` is such as "Password: required", where a name alone says little. */
type Setting = 'parameter' | 'data' | 'prose';

function isCredential(kind: NameKind, value: string, setting: Setting): boolean {
  if (holdsNothing.test(value) || isStandIn(value)) return false;
  if (kind === 'cookie') return cookieWithValue.test(value) || looksGenerated(value.split(' ', 1)[0] ?? '');
  if (kind === 'perhaps') return setting === 'parameter' && looksGenerated(value);
  if (setting === 'prose') return looksGenerated(value);
  return kind === 'password' || value.length >= shortestToken;
}

function valueAt(text: string, at: number, kind: NameKind, setting: Setting): [number, string, Setting] {
  const quoted = read(quotedValue, text, at);
  if (quoted) {
    const start = at + 1 + (kind === 'cookie' ? 0 : read(scheme, text, at + 1).length);
    const end = at + quoted.length - (/["'\]]$/.test(quoted) ? 1 : 0);
    return [start, text.slice(start, end), setting === 'prose' && kind === 'token' ? 'prose' : 'data'];
  }
  if (setting === 'parameter' && kind !== 'cookie') return [at, bare(read(parameterValue, text, at)), setting];
  if (kind === 'cookie') {
    const hasPairs = read(fieldValue, text, at).includes('=');
    return [at, read(hasPairs ? restOfHeader : fieldValue, text, at).trimEnd(), setting];
  }
  const word = kind === 'authorization' ? read(scheme, text, at) : '';
  const start = at + word.length;
  if (/^(digest|oauth|aws)/i.test(word)) return [start, read(restOfHeader, text, start).trimEnd(), 'data'];
  if (setting === 'data' && kind === 'password') return [at, read(restOfField, text, at).trimEnd(), setting];
  return [start, bare(read(fieldValue, text, start)), word ? 'data' : setting];
}

function named(text: string): Span[] {
  const spans: Span[] = [];
  const firstBrace = text.indexOf('{');
  // OAuth sends `code` with `state`, whatever the code looks like.
  const isOAuth = /[?&#]state=/.test(text);
  let judgedUntil = 0;
  assignment.lastIndex = 0;
  for (let match = assignment.exec(text); match; match = assignment.exec(text)) {
    const [lead, name = ''] = match;
    const kind = kindOfName(name);
    const at = assignment.lastIndex;
    if (!kind || (kind === 'perhaps' && (!lead.endsWith('=') || at < judgedUntil))) continue;
    const before = text.slice(Math.max(0, match.index - 2), match.index);
    const inObject = firstBrace >= 0 && firstBrace < match.index && /(?:[{,] ?|["']| {2})$/.test(before);
    const isKey = /^x-|^api-key$/i.test(name) || /["']/.test(lead);
    const around = lead.endsWith('=') ? 'parameter' : inObject || isKey ? 'data' : 'prose';
    const [start, value, setting] = /^jsessionid=$/i.test(lead)
      ? [at, read(pathParameter, text, at), 'parameter' as const]
      : valueAt(text, at, kind, around);
    const isCode = isOAuth && name === 'code' && value.length >= 8 && /[a-z]/.test(value) && !isStandIn(value);
    const isFound = isCode || isCredential(kind, value, setting);
    if (isFound) spans.push({ start, end: start + value.length });
    // A value that is innocent itself may hold an address that is not, which is looked for among short ones only.
    if (isFound || (kind !== 'perhaps' && value.length > 200))
      assignment.lastIndex = Math.max(at, start + value.length);
    else if (kind === 'perhaps') judgedUntil = start + value.length;
  }
  return spans;
}

const listedName = /(?<![\w-])([a-z_][\w-]{0,63})["']?(?:, {0,8}| {1,8})(?:["']?value["']?: ?)?["']?/gi;
const listedCookies = /[^\n"'}\]]+/y;
const listedValue = /[\w.~+/=%-]+/y;

/** A name and then its value, as in a logger's arguments, a list of pairs, or `{name, value}`. */
function listed(text: string): Span[] {
  const spans: Span[] = [];
  listedName.lastIndex = 0;
  for (let match = listedName.exec(text); match; match = listedName.exec(text)) {
    const kind = kindOfName(match[1] ?? '');
    if (!kind || kind === 'perhaps') continue;
    const start = listedName.lastIndex + read(scheme, text, listedName.lastIndex).length;
    const value = bare(read(listedValue, text, start));
    if (!looksGenerated(value) || isStandIn(value)) continue;
    const hasPairs = kind === 'cookie' && value.includes('=');
    listedName.lastIndex = start + (hasPairs ? read(listedCookies, text, start).trimEnd() : value).length;
    spans.push({ start, end: listedName.lastIndex });
  }
  return spans;
}

const decoded = (base64: string): string => Buffer.from(base64, 'base64').toString('latin1');

function passwordIn(userInfo: string): string {
  const [user = ''] = userInfo.split(':', 1);
  const password = userInfo.slice(user.length + 1);
  // Some services take a key as the user's name.
  return looksGenerated(user) && user.length >= 16 ? userInfo : password;
}

function webTokenIn(run: string): string {
  const token = bare(run);
  const [header = '', claims] = token.split('.', 2);
  return claims !== undefined && (claims.startsWith('eyJ') || /^\{".*":/.test(decoded(header))) ? token : '';
}

/** Each pattern's group, and the part of it that is a credential. */
const shapes: [RegExp, (group: string) => string][] = [
  [/:\/\/([^\s/?#"<>]+)(?=@)/g, passwordIn],
  [/(eyJ[\w.-]{8,})/g, webTokenIn],
  [/\bbearer[ +]([\w.~+/=-]{8,})/gi, (run) => (/^[A-Z]?[a-z]{1,19}(?:-[a-z]+)?$/.test(bare(run)) ? '' : bare(run))],
  [/\bbasic ([a-z\d+/]{8,}={0,2})/gi, (run) => (/^[ -9;-~]*:[ -~]*$/.test(decoded(run)) ? run : '')],
  [/\b((?:gh[pousr]_|github_pat_|[sr]k_live_|xox[abprs]-|glpat-)[\w-]{16,})/g, String],
];

function shaped(text: string): Span[] {
  const spans: Span[] = [];
  for (const [pattern, credentialIn] of shapes) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const group = match[1] ?? '';
      const value = credentialIn(group);
      const start = pattern.lastIndex - group.length + group.lastIndexOf(value);
      if (value && !isStandIn(value)) spans.push({ start, end: start + value.length });
    }
  }
  return spans;
}

/** In order, and with no overlap. */
export function findCredentials(text: string): Span[] {
  if (!mayHoldOne.test(text) && !mayListOne.test(text)) return [];
  return merged(findAtAnyDepth(text, (layer) => named(layer).concat(listed(layer), shaped(layer))));
}

export function blankCredentials(text: string): string {
  return replaced(text, findCredentials(text), () => blank);
}
