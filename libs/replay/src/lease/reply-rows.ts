// Holds the rows that the last action's reads brought against the screen. Only counts, and the test's own words, leave.
import { create } from '@bufbuild/protobuf';
import { jsonFields, parseJson } from '@qa-agent/bugs/traffic';
import type { NetworkCall } from '@qa-agent/devices';
import { type ReplyRows, ReplyRowsSchema } from '@qa-agent/proto';
import { containsWords, normalize } from '@qa-agent/screen';
import type { Lease } from './lease.ts';

const mostReads = 5;
const mostRows = 200;
const deepest = 5;

function longestList(json: unknown, depth = 0): unknown[] {
  if (Array.isArray(json)) return json;
  const members = json && typeof json === 'object' && depth < deepest ? Object.values(json) : [];
  return members.map((member) => longestList(member, depth + 1)).sort((a, b) => b.length - a.length)[0] ?? [];
}

export async function replyRows(lease: Lease, missingTexts: string[]): Promise<Map<NetworkCall, ReplyRows>> {
  const reads = lease.requests
    .sorted()
    .filter(({ role, noise, call }) => role === 'read' && !noise && call.kind === 'data');
  const page = normalize(lease.unredacted?.elements.map(({ text }) => text).join('\n') ?? '');
  // A page repeats the query whether or not it shows a result.
  const entered = new Set(lease.history.map((action) => normalize(action.entered)));
  const isShown = (text: string): boolean =>
    /\p{L}{3}/u.test(text) && !entered.has(normalize(text)) && page.includes(normalize(text));
  const found = new Map<NetworkCall, ReplyRows>();
  // An earlier reply to the same request, as for the first letters of a query, has been replaced.
  for (const { call } of [...new Map(reads.map((read) => [read.name, read])).values()].slice(-mostReads)) {
    const list = call.status === 200 ? longestList(parseJson(call.reply ?? (await call.readReply?.()))) : [];
    const rows = list.slice(0, mostRows).map((row) => jsonFields(row).map(({ value }) => value));
    const isInRows = (words: string): boolean => rows.flat().some((text) => containsWords(text, words));
    const counts = { count: list.length, shown: rows.filter((texts) => texts.some(isShown)).length };
    if (list.length > 0)
      found.set(call, create(ReplyRowsSchema, { ...counts, missingTexts: missingTexts.filter(isInRows) }));
  }
  return found;
}
