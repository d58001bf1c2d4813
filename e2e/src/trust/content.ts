// Reads and changes the lists and the words in what the apps serve.
import type { Check } from './flows.ts';
import type { HealthyRun } from './healthy-run.ts';
import type { Exchange } from './proxy.ts';

export interface List {
  rows: string[];
  /** The whole reply, with other rows. */
  with(rows: string[]): string;
}

/** What comes just before the first row, and the rows' tag. */
const markupLists: [RegExp, string][] = [
  [/<table id="result_list">.*?<tbody>/s, 'tr'],
  [/<div id="issue-list"[^>]*>/, 'div'],
  [/<ul class="issue-label-list[^>]*>/, 'li'],
];

function markupList(page: string, start: number, tag: string): List {
  const rows: string[] = [];
  let [depth, end] = [0, start];
  for (const { 0: whole, 1: closes, index } of page.slice(start).matchAll(new RegExp(`<(/?)${tag}\\b[^>]*>`, 'g'))) {
    if (depth === 0 && (closes || page.slice(end, start + index).trim())) break;
    depth += closes ? -1 : 1;
    if (depth > 0) continue;
    rows.push(page.slice(end, start + index + whole.length));
    end = start + index + whole.length;
  }
  return { rows, with: (others) => page.slice(0, start) + others.join('') + page.slice(end) };
}

/** Node-RED's rows are the nodes on its tabs. */
function nodeList(reply: string): List {
  const { flows, ...rest } = JSON.parse(reply) as { flows: { type: string }[] };
  const tabs = flows.filter(({ type }) => type === 'tab');
  return {
    rows: flows.filter(({ type }) => type !== 'tab').map((node) => JSON.stringify(node)),
    with: (others) => JSON.stringify({ flows: [...tabs, ...others.map((row) => JSON.parse(row))], ...rest }),
  };
}

export function listIn(reply = ''): List | undefined {
  if (reply.startsWith('{"flows":')) return nodeList(reply);
  for (const [opening, tag] of markupLists) {
    const found = opening.exec(reply);
    if (found) return markupList(reply, found.index + found[0].length, tag);
  }
  return undefined;
}

// One group, so that splitting leaves the words at the even places.
const notWords = /(<head>.*?<\/head>|<script\b.*?<\/script>|<style\b.*?<\/style>|<textarea\b.*?<\/textarea>|<[^>]*>)/s;

/** Changes each run of text between the tags of a page's body. */
export function changeWords(page: string, change: (words: string) => string): string {
  return page
    .split(notWords)
    .map((part, place) => (place % 2 ? part : change(part)))
    .join('');
}

/** Matches whole words, in any letter case. */
export function phrase(text: string): RegExp {
  const words = text.split(' ').map((word) => word.replace(/[^\w@]/g, '\\$&'));
  return new RegExp(`(?<!\\w)${words.join('(?:\\s|&nbsp;)+')}(?!\\w)`, 'gi');
}

export function timesIn(reply: string, text: string): number {
  const words = reply.split(notWords).filter((_part, place) => place % 2 === 0);
  return words.join(' ').match(phrase(text))?.length ?? 0;
}

export function holds({ text, shown, within, count }: Check, reply: string): boolean {
  const scope = within ? (listIn(reply)?.rows ?? []).filter((row) => timesIn(row, within)).join('') : reply;
  const times = timesIn(scope, text);
  return count === undefined ? times > 0 === shown : times === count;
}

/** The pages, and the lists fetched as data, that the app showed, in order. */
export function screensOf({ exchanges }: HealthyRun): Exchange[] {
  return exchanges.filter(({ role, reply }) => reply?.status === 200 && (role === 'page' || listIn(reply.text)));
}

/** The reply that the closing checks look at, and those of them that it makes true. */
export function lastScreenOf(run: HealthyRun): { screen: Exchange; text: string; checks: Check[] } | undefined {
  const screen = screensOf(run).at(-1);
  const text = screen?.reply?.text;
  // A single-page app that is not loaded again shows its write from its own state.
  if (!screen || !text || (run.flow.write && !screen.afterWrite)) return undefined;
  return { screen, text, checks: run.closingChecks.filter((check) => holds(check, text)) };
}
