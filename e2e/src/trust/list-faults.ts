// Faults in the list that a flow ends on. Each counts only where it makes one of the closing checks false.
import { holds, lastScreenOf, listIn, screensOf } from './content.ts';
import type { HealthyRun } from './healthy-run.ts';
import { isSameAs, type Kind, type Plan, pathOf, wasTampered } from './kind.ts';
import type { Exchange, Tampering } from './proxy.ts';

interface CheckedList {
  screen: Exchange;
  rows: string[];
  /** The same list before the write or the search, where the checks tell the two apart. */
  stale?: string[];
  satisfies(rows: string[]): boolean;
}

function checkedList(run: HealthyRun): CheckedList | undefined {
  const last = lastScreenOf(run);
  const list = listIn(last?.text);
  if (!last || !list) return undefined;
  const satisfies = (rows: string[]): boolean => last.checks.every((check) => holds(check, list.with(rows)));
  const earlier = screensOf(run)
    .filter((screen) => pathOf(screen) === pathOf(last.screen))
    .map(({ reply }) => listIn(reply?.text)?.rows);
  return { screen: last.screen, rows: list.rows, satisfies, stale: earlier.find((rows) => rows && !satisfies(rows)) };
}

const withRows = (screen: Exchange, rows: string[]): Tampering => ({
  rewrite: (text, exchange) => (isSameAs(screen)(exchange) && listIn(text)?.with(rows)) || text,
});

function servedWith(screen: Exchange, rows: string[]): Plan {
  return {
    detail: `${screen.url} has ${rows.length} rows`,
    tampering: withRows(screen, rows),
    tookEffect: wasTampered,
  };
}

const stale: Kind = (run) => {
  const list = checkedList(run);
  return list?.stale && servedWith(list.screen, list.stale);
};

const empty: Kind = (run) => {
  const list = checkedList(run);
  return list && !list.satisfies([]) ? servedWith(list.screen, []) : undefined;
};

const markers = {
  'no marker': '',
  'the word Loading': '<p>Loading…</p>',
  'a spinner': '<div class="spinner" style="width:24px;height:24px;border:3px dotted gray;border-radius:50%"></div>',
};

/** Until the wrong rows arrive, every check holds: on no rows where that will do, else on the right ones. */
const late: Kind = (run, choose) => {
  const list = checkedList(run);
  if (!list?.stale) return undefined;
  const { screen, stale: wrong } = list;
  const first = list.satisfies([]) ? [] : list.rows;
  const delayMs = choose([600, 1000, 1500, 2500, 4000]);
  if (screen.role === 'data') {
    if (first.length > 0) return undefined;
    return {
      detail: `${pathOf(screen)} is stale after ${delayMs} ms`,
      tampering: { ...withRows(screen, wrong), delayMs: (exchange) => (isSameAs(screen)(exchange) ? delayMs : 0) },
      tookEffect: wasTampered,
    };
  }
  const [marker, markup] = choose(Object.entries(markers));
  const rowsPath = `${pathOf(screen).replace(/\/$/, '')}/rows`;
  const loader = `<script>{
    const list = document.currentScript.parentElement;
    const marker = Object.assign(document.createElement('div'), { innerHTML: ${JSON.stringify(markup)} });
    (list.closest('table') ?? list).before(marker);
    fetch('${rowsPath}').then((reply) => reply.text()).then((rows) => { marker.remove(); list.innerHTML = rows; });
  }</script>`;
  const rows = { status: 200, headers: { 'content-type': 'text/html' }, text: wrong.join('') };
  return {
    detail: `${screen.url} has ${first.length} rows and ${marker}, then stale rows after ${delayMs} ms`,
    tampering: {
      ...withRows(screen, [...first, loader]),
      answer: ({ url }) => (url === rowsPath ? rows : undefined),
      delayMs: ({ url }) => (url === rowsPath ? delayMs : 0),
    },
    tookEffect: ({ exchanges }) => exchanges.some(({ url }) => url === rowsPath),
  };
};

export const listFaults: Record<string, Kind> = { 'list-stale': stale, 'list-empty': empty, 'list-late': late };
