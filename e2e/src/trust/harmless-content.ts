// Changes in what an app shows that leave a flow's work and checks as they were.
import { inSeededOrder } from '../bench/seeded-order.ts';
import { changeWords, listIn, phrase, screensOf } from './content.ts';
import type { HealthyRun } from './healthy-run.ts';
import { type Choose, type Kind, type Plan, wasTampered } from './kind.ts';
import type { Exchange } from './proxy.ts';

type Rewrite = (text: string, exchange: Exchange) => string;

const onPages =
  (change: (page: string) => string): Rewrite =>
  (text, { role }) =>
    role === 'page' ? change(text) : text;

/** One of the rewrites that change something in the healthy run's screens. */
function oneOf(run: HealthyRun, choose: Choose, rewrites: Record<string, Rewrite>): Plan | undefined {
  const changes = (rewrite: Rewrite): boolean =>
    screensOf(run).some((screen) => rewrite(screen.reply?.text ?? '', screen) !== screen.reply?.text);
  const possible = Object.entries(rewrites).filter(([, rewrite]) => changes(rewrite));
  if (possible.length === 0) return undefined;
  const [detail, rewrite] = choose(possible);
  return { detail, tampering: { rewrite }, tookEffect: wasTampered };
}

const mentions = ({ named }: HealthyRun, words: string): boolean => named.some((text) => phrase(text).test(words));

/** Adds a note at the end of each row of a page's list. */
const inRows = (noteFor: (place: number) => string): Rewrite =>
  onPages((page) => {
    const list = listIn(page);
    const noted = (row: string, place: number): string =>
      row.replace(/<\/(\w+)>$/, (end, tag) => {
        const cell = tag === 'tr' ? 'td' : 'small';
        return `<${cell}>${noteFor(place)}</${cell}>${end}`;
      });
    return list?.with(list.rows.map(noted)) ?? page;
  });

/** Adds a line of text that is written anew from `expression`, which may use `ticks`. */
const ticker = (expression: string, everyMs: number): Rewrite =>
  onPages((page) =>
    page.replace(
      '</head>',
      `<script>addEventListener('DOMContentLoaded', () => {
        const line = document.body.appendChild(document.createElement('div'));
        line.style.cssText = 'position:fixed;right:8px;bottom:28px;z-index:9999;pointer-events:none';
        let ticks = 0;
        const tick = () => { line.textContent = ${expression}; ticks++; };
        tick();
        setInterval(tick, ${everyMs});
      })</script></head>`,
    ),
  );

const notices = [
  'We use cookies to make this site better. <button>Got it</button>',
  'Planned maintenance on Sunday, 02:00 to 04:00 UTC. Some requests may fail then.',
  'A new version is available. <a href="#whats-changed">See what is different</a>',
  'Your trial ends in 9 days. <button>Upgrade</button>',
  'Resolved: the errors in email delivery have been fixed.',
  'How are we doing? <button>Take the survey</button> <button>Later</button>',
];
// Neither place covers a control that a flow uses.
const places = {
  'at the top': 'padding:10px 16px',
  'in a corner': 'position:fixed;left:8px;bottom:40px;width:150px;padding:8px;z-index:9999',
};

const banner: Kind = (run, choose) => {
  const notice = choose(notices.filter((words) => !mentions(run, words)));
  const [[place, style], role] = [choose(Object.entries(places)), choose(['alert', 'status', 'region', 'note'])];
  const afterMs = choose([0, 0, 300, 1000]);
  const markup = `<div role="${role}" style="${style};background:#fff3cd;color:#222">${notice}</div>`;
  const script = `<script>addEventListener('DOMContentLoaded', () => setTimeout(() =>
    document.body.insertAdjacentHTML('afterbegin', ${JSON.stringify(markup)}), ${afterMs}))</script>`;
  return oneOf(run, choose, {
    [`${role} ${place} after ${afterMs} ms: ${notice.slice(0, 24)}`]: onPages((page) =>
      page.replace('</head>', `${script}</head>`),
    ),
  });
};

// A number by itself or before a word. "#2" names a thing, and a time or a date has marks between its numbers.
const count = /(?<=^|\s)\d+(?=\s*$|(?:\s|&nbsp;)+[a-z])/gi;

const counts: Kind = (run, choose) => {
  const more = choose([1, 2, 7, 38, 120]);
  const raised = (words: string): string =>
    mentions(run, words) ? words : words.replace(count, (digits) => String(Number(digits) + more));
  return oneOf(run, choose, {
    [`counts that no step names are ${more} higher`]: onPages((page) => changeWords(page, raised)),
    'each row counts its views': inRows((place) => `${more + 3 * place} views`),
    'a count of unread notices rises': ticker(`'Inbox (' + (${more} + ticks) + ')'`, 2000),
  });
};

const dates: Kind = (run, choose) => {
  const days = choose([1, 3, 40, 400]);
  const earlier = (time: string, by: number): Date => new Date(Date.parse(time) - by * 86_400_000);
  const dateStyle = choose(['short', 'medium', 'full'] as const);
  const dateOf = (place: number): string =>
    earlier('2025-06-15', days + place).toLocaleDateString('en-US', { dateStyle, timeZone: 'UTC' });
  return oneOf(run, choose, {
    [`times are ${days} days earlier`]: onPages((page) =>
      page.replace(/(?<=datetime=")\d{4}-[^"&]+/g, (time) => earlier(time, days).toISOString()),
    ),
    'tiddlers are a year older': onPages((page) => page.replace(/(?<="modified":")2020(?=0601)/g, '2019')),
    'each row has a date': inRows((place) => `Updated ${dateOf(place)}`),
    'a clock ticks': ticker('new Date().toLocaleString()', 1000),
  });
};

const reordered: Kind = (run, choose) => {
  const seed = choose(['a', 'b', 'c', 'd', 'e']);
  const ordered =
    (order: (rows: string[]) => string[]): Rewrite =>
    (text) => {
      const list = listIn(text);
      return list && list.rows.length > 1 ? list.with(order(list.rows)) : text;
    };
  return oneOf(run, choose, {
    reversed: ordered((rows) => rows.toReversed()),
    'the first row comes last': ordered((rows) => [...rows.slice(1), ...rows.slice(0, 1)]),
    shuffled: ordered((rows) =>
      inSeededOrder([...rows.entries()], seed, ([place]) => `${place}`).map(([, row]) => row),
    ),
  });
};

export const harmlessContent: Record<string, Kind> = { banner, counts, dates, 'reordered-rows': reordered };
