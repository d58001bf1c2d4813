// Faults in what the server says: a value is changed, or a row is missing. Only in data that the test is about.
import { FactKind, Phase } from '@qa-agent/proto';
import { containsWords, normalize, quote, routePatternOf } from '@qa-agent/screen';
import { display, wholeWordsFinder } from '@qa-agent/text/templates';
import { rowCount, written } from './advice.ts';
import { type Exchange, type Fault, general, type Mischief, type Moment, specific } from './fault.ts';
import type { Replay } from './replayer.ts';
import { edited, type ReplyText, readReply, type Value } from './reply-text.ts';
import { type Deed, screensFrom, textsOn } from './survey.ts';

/** A text that a reply holds and a screen then shows. Replies from `since` on are changed. */
interface Subject {
  text: string;
  since: Moment;
  exchange: Exchange;
  step: number;
}

const mostValuesOfWrite = 5;
const isNumber = (text: string): boolean => /^\P{L}*\d\P{L}*$/u.test(text);

/** Every word begins otherwise, so no part of the value still matches. It stays a number, a date or an address. */
export function altered(text: string): string {
  if (isNumber(text)) return text.replace(/\d(?=\D*$)/, (digit) => (digit === '1' ? '2' : '1'));
  return text.replace(/(?<![\p{L}\p{N}])[\p{L}\p{N}]/gu, (first) => {
    if (/\d/.test(first)) return first === '1' ? '2' : '1';
    const other = first.toLowerCase() === 'x' ? 'y' : 'x';
    return first === first.toLowerCase() ? other : other.toUpperCase();
  });
}

/** A message is left as it is: it repeats what was sent, and would satisfy a check that the stored value does not. */
function holding({ values }: ReplyText, words: string): Value[] {
  return values.filter(
    ({ text, isNotice }) => !isNotice && containsWords(text, words) && wholeWordsFinder(words)(text).length > 0,
  );
}

function withValueChanged(reply: ReplyText, words: string): string | undefined {
  const edits = holding(reply, words).map((value) => {
    const places = wholeWordsFinder(words)(value.text);
    const changes = places.map((start) => ({ start, end: start + words.length, text: altered(words) }));
    return { ...value, text: value.write(edited(value.text, changes)) };
  });
  return edits.length > 0 ? edited(reply.source, edits) : undefined;
}

function withRowMissing(reply: ReplyText, words: string): string | undefined {
  const rows = holding(reply, words).flatMap(({ row }) => row ?? []);
  return rows.length > 0 ? reply.without(rows) : undefined;
}

class Replies {
  readonly clean: Replay;
  readonly #texts: Map<Exchange, ReplyText | undefined>;

  constructor(clean: Replay) {
    this.clean = clean;
    this.#texts = new Map(clean.exchanges.map((exchange) => [exchange, readReply(exchange.reply)]));
  }

  /** The latest first. */
  between(first: Moment | undefined, lastStep = Number.POSITIVE_INFINITY): [Exchange, ReplyText, Moment][] {
    const { moments } = this.clean;
    const from = first ? moments.indexOf(first) : 0;
    return [...this.#texts].reverse().flatMap(([exchange, text]): [Exchange, ReplyText, Moment][] => {
      const { moment } = exchange;
      return text && moment && moments.indexOf(moment) >= from && moment.step <= lastStep
        ? [[exchange, text, moment]]
        : [];
    });
  }

  async fault(kind: 'changed-value' | 'missing-row', { text, since, exchange, step }: Subject): Promise<Fault[]> {
    const { unique } = this.clean;
    const count = (screens: string[][], words: string): number =>
      screens.flat().filter((one) => containsWords(one, words)).length;
    const shown = count(await screensFrom(this.clean, step), text);
    if (shown === 0) return [];
    const [subject, isRow] = [general(text, unique), kind === 'missing-row'];
    const onReply: Mischief['onReply'] = (_, reply, now) => {
      const read = now.moments.includes(since.id) ? readReply(reply) : undefined;
      return read && (isRow ? withRowMissing : withValueChanged)(read, specific(subject, now.unique));
    };
    const source = `${exchange.request.method} ${routePatternOf(general(exchange.request.url, unique).replaceAll('${unique}', '*'))}`;
    const what = isRow ? `the row with ${quote(subject)} is missing from` : `${quote(subject)} is changed in`;
    const place = isRow ? ', with `in:` naming its list' : '';
    return [
      {
        kind,
        text: `${what} the reply to ${source}`,
        step,
        advice: `after it, add ${written({ see: text }, unique)}${place}`,
        subjects: [subject],
        shows: (screens, own) =>
          isRow ? count(screens, specific(subject, own)) < shown : count(screens, altered(specific(subject, own))) > 0,
        begin: () => ({ onReply }),
      },
    ];
  }
}

/** What the test stored comes back wrong, or not at all. */
async function inWrittenValues(replies: Replies, deed: Deed): Promise<Fault[]> {
  const oldestFirst = replies.between(deed.moment).reverse();
  const subjectOf = (text: string, fits: (value: Value) => boolean): Subject[] => {
    const [exchange, , moment] = oldestFirst.find(([, reply]) => holding(reply, text).some(fits)) ?? [];
    return exchange && moment ? [{ text, since: deed.moment, exchange, step: moment.step }] : [];
  };
  const values = deed.values.flatMap((text) => subjectOf(text, () => true)).slice(0, mostValuesOfWrite);
  const rows = deed.values.flatMap((text) => subjectOf(text, ({ row }) => row !== undefined)).slice(0, 1);
  const faults = [
    ...values.map((one) => replies.fault('changed-value', one)),
    ...rows.map((one) => replies.fault('missing-row', one)),
  ];
  return (await Promise.all(faults)).flat();
}

/** The last row, and the last number, that a check names and a read brought. */
async function inCheckedValues(replies: Replies): Promise<Fault[]> {
  const { steps } = replies.clean.result;
  const found: { row?: Subject; number?: Subject } = {};
  for (const [step, { check, phase }] of steps.entries()) {
    const facts = phase === Phase.MAIN ? (check?.facts.flatMap(({ fact }) => fact ?? []) ?? []) : [];
    const texts = facts.flatMap(({ kind, text }) => (kind === FactKind.SHOWS ? display(text) : []));
    const reads = replies
      .between(undefined, step)
      .filter(([{ request }]) => request.method === 'GET' || request.kind === 'data');
    const find = (text: string, fits: (value: Value) => boolean): Subject | undefined => {
      const [exchange, , since] = reads.find(([, reply]) => holding(reply, text).some(fits)) ?? [];
      return exchange && since && { text, since, exchange, step };
    };
    for (const text of texts.filter((one) => !one.includes('${'))) {
      found.row = find(text, ({ row }) => row !== undefined) ?? found.row;
      const [number] = text.match(/\b\d+(?:[.,]\d+)*\b/) ?? [];
      // A short number is everywhere, so it has to be all of a value, or stand in the check's own words.
      const isWhole = number && find(number, (value) => value.text.trim() === number);
      found.number = (number && (find(text, () => true) ?? isWhole)) || found.number;
    }
  }
  const { row, number } = found;
  return [
    ...(number ? await replies.fault('changed-value', number) : []),
    ...(row ? await replies.fault('missing-row', row) : []),
  ];
}

/** For a test that names none of the data that it is shown: the first row that the last screen has from a read. */
async function inUncheckedRows(replies: Replies, deeds: Deed[]): Promise<Fault[]> {
  const { result, tree } = replies.clean;
  const step = result.steps.findLastIndex(({ phase }) => phase === Phase.MAIN);
  const { check, actions = [] } = result.steps[step] ?? {};
  const screen = await tree(check?.screen ?? actions.at(-1)?.after);
  const shown = new Set(textsOn(screen).map(normalize));
  const relations = result.steps
    .flatMap((one) => (one.phase === Phase.MAIN ? (one.check?.facts ?? []) : []))
    .flatMap(({ fact }) => (fact?.relation ? fact : []));
  for (const [exchange, { values }, since] of replies.between(undefined, step)) {
    if (deeds.some(({ moment, isSignIn }) => moment === since && isSignIn)) break;
    const first = values.find(({ text, row }) => row && /\p{L}{3}/u.test(text) && shown.has(normalize(text)));
    if (!first) continue;
    const subject = { text: first.text.trim(), since, exchange, step };
    const count = screen && rowCount(screen, relations, subject.text);
    // A test of order or of sums is rightly blind to a name that it does not spell out.
    const isNamed = relations.some(({ relation }) =>
      relation?.right.some(({ text }) => containsWords(display(text), subject.text)),
    );
    const changed = count && !isNamed ? [] : await replies.fault('changed-value', subject);
    const missing = await replies.fault('missing-row', subject);
    return [...changed, ...missing.map((fault) => (count ? { ...fault, advice: `after it, add ${count}` } : fault))];
  }
  return [];
}

export async function replyFaults(clean: Replay, deeds: Deed[]): Promise<Fault[]> {
  const replies = new Replies(clean);
  const writers = deeds.filter(({ writes, isSignIn }) => writes.length > 0 && !isSignIn);
  const stored = (await Promise.all(writers.map((deed) => inWrittenValues(replies, deed)))).flat();
  const all = [...stored, ...(await inCheckedValues(replies))];
  const keys = all.map(({ kind, subjects }) => `${kind} ${subjects}`);
  const faults = all.filter((_, at) => keys.indexOf(keys[at] ?? '') === at);
  return faults.length > 0 || writers.length > 0 ? faults : inUncheckedRows(replies, deeds);
}
