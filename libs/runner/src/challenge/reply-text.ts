// Finds values and rows in the text of a reply, by their place in it, so that an edit leaves every other byte alone.
import type { PassingReply } from '@qa-agent/devices';
import { type Element, isTag, isText, type ParentNode } from 'domhandler';
import { parseDocument } from 'htmlparser2';

export interface Span {
  start: number;
  end: number;
}

export interface Value extends Span {
  text: string;
  /** The innermost row that holds it. */
  row?: Span;
  /** It is part of a message that a page shows once, such as "Saved". */
  isNotice?: boolean;
  write(text: string): string;
}

export interface ReplyText {
  source: string;
  values: Value[];
  /** The source without these rows. */
  without(rows: Span[]): string;
}

export const headerOf = ({ headers }: PassingReply, wanted: string): string | undefined =>
  headers.find(({ name }) => name.toLowerCase() === wanted)?.value;

/** An edit inside an earlier one is dropped. */
export function edited(source: string, edits: (Span & { text: string })[]): string {
  let [result, at] = ['', 0];
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < at) continue;
    result += source.slice(at, start) + text;
    at = end;
  }
  return result + source.slice(at);
}

const cut = (source: string, spans: Span[]): string =>
  edited(
    source,
    spans.map((span) => ({ ...span, text: '' })),
  );

const jsonToken = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|-?\d[\d.e+-]*|[[\]{}]|true|false|null/gi;
const strandedComma = /("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[,\]])|(?<=\[\s*),/g;

// Scanned, because parsing and printing would round large ids.
function readJson(source: string): ReplyText {
  const values: Value[] = [];
  const open: { span: Span; isList: boolean; row?: Span }[] = [];
  for (const { 0: token, 1: colon, index: start } of source.matchAll(jsonToken)) {
    const [span, around] = [{ start, end: start + token.length }, open.at(-1)];
    if (token === '[' || token === '{')
      open.push({ span, isList: token === '[', row: around?.isList ? span : around?.row });
    else if (token === ']' || token === '}') Object.assign(open.pop()?.span ?? {}, { end: span.end });
    else if (!colon && /^["\d-]/.test(token)) {
      const row = around?.row ?? (around?.isList ? span : undefined);
      const isString = token.startsWith('"');
      values.push({
        ...span,
        row,
        text: isString ? JSON.parse(token) : token,
        write: isString ? JSON.stringify : String,
      });
    }
  }
  const tidy = (text: string): string => text.replace(strandedComma, (_, string = '') => string);
  // The first pass leaves one comma of each run, which may then stand first in its list.
  return { source, values, without: (rows) => tidy(tidy(cut(source, rows))) };
}

const unseen = ['head', 'script', 'style', 'template', 'select', 'nav'];
const noticeName = /flash|alert|toast|notice|notification|success/i;
const escapeHtml = (text: string): string => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const spanOf = ({ startIndex, endIndex }: { startIndex: number | null; endIndex: number | null }): Span => ({
  start: startIndex ?? 0,
  end: (endIndex ?? 0) + 1,
});
const isItem = ({ name, attribs }: Element): boolean =>
  ['li', 'tr', 'article'].includes(name) || ['row', 'listitem'].includes(attribs.role ?? '');
const lookOf = ({ name, attribs }: Element): string => (name === 'div' && attribs.class) || '';

function readHtml(source: string): ReplyText {
  const values: Value[] = [];
  type Place = { item?: Span; card?: Span; isNotice?: boolean };
  const waiting: [ParentNode, Place][] = [
    [parseDocument(source, { withStartIndices: true, withEndIndices: true }), {}],
  ];
  for (const [{ children }, place] of waiting) {
    const looks = new Map<string, number>();
    for (const child of children.filter(isTag)) looks.set(lookOf(child), (looks.get(lookOf(child)) ?? 0) + 1);
    for (const child of children) {
      const { item, card, isNotice } = place;
      if (isText(child) && child.data.trim()) {
        const row = isNotice ? undefined : (item ?? card);
        values.push({ ...spanOf(child), text: child.data, row, isNotice, write: escapeHtml });
      }
      if (!isTag(child) || unseen.includes(child.name)) continue;
      const { role = '', class: classes = '' } = child.attribs;
      // A list that is not marked up as one is known by its cards, which look alike.
      const isCard = lookOf(child) !== '' && (looks.get(lookOf(child)) ?? 0) > 1;
      waiting.push([
        child,
        {
          item: isItem(child) ? spanOf(child) : item,
          card: isCard ? spanOf(child) : card,
          isNotice: isNotice || role === 'status' || (child.name !== 'body' && noticeName.test(`${role} ${classes}`)),
        },
      ]);
    }
  }
  return { source, values: values.sort((a, b) => a.start - b.start), without: (rows) => cut(source, rows) };
}

/** Undefined for anything but HTML and JSON in UTF-8. */
export function readReply(reply: PassingReply): ReplyText | undefined {
  const type = headerOf(reply, 'content-type') ?? '';
  if (!reply.body) return undefined;
  try {
    const source = new TextDecoder('utf-8', { fatal: true }).decode(reply.body);
    const looksLikeJson = /^\s*[[{]/.test(source);
    if (type.includes('html') && !looksLikeJson) return readHtml(source);
    return looksLikeJson && JSON.parse(source) ? readJson(source) : undefined;
  } catch {
    return undefined;
  }
}
