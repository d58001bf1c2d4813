import { createHash } from 'node:crypto';
import { createHttp } from './http.ts';
import type { SlackSettings } from './settings.ts';
import type { Filed, News, Tracker } from './tracker.ts';
import { clip, factsOf, oneLine, stepsOf } from './wording.ts';

const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Escaped and then clipped, with no entity cut in two. */
const fit = (text: string, most: number): string =>
  clip(
    text.replace(/[&<>]/g, (mark) => entities[mark] ?? mark),
    most,
  ).replace(/&[a-z]*…$/, '…');
const plain = (text: string, most: number): object => ({ type: 'plain_text', text: fit(text, most), emoji: false });
const section = (lines: string[]): object[] =>
  lines.length > 0 ? [{ type: 'section', text: plain(lines.join('\n'), 3000) }] : [];

function messageOf({ bug, regression }: News): object {
  const title = `${regression ? 'Regression' : 'Bug'}: ${oneLine(bug.title)}`;
  const links = bug.filings
    .filter(({ url }) => /^https?:\/\/[^\s|]+$/.test(url))
    .slice(0, 5)
    .map(({ url }) => `<${fit(url, 500)}>`);
  return {
    text: fit(title, 300),
    mrkdwn: false,
    blocks: [
      { type: 'header', text: plain(title, 150) },
      ...section([`Expected: ${clip(bug.expected, 1000)}`, `Observed: ${clip(bug.observed, 1000)}`]),
      ...section(stepsOf(bug).map((step, position) => `${position + 1}. ${step}`)),
      ...section(factsOf(bug).map(([label, fact]) => `${label}: ${clip(fact, 300)}`)),
      ...(links.length > 0
        ? [{ type: 'section', text: { type: 'mrkdwn', text: links.join('\n'), verbatim: true } }]
        : []),
    ],
  };
}

/** A channel hears of a new bug and of a regression, and not of every sighting. */
export function createSlack({ webhook, owners = [] }: SlackSettings): Tracker {
  const send = createHttp(webhook, {});
  return {
    name: `slack:${createHash('sha256').update(webhook).digest('hex').slice(0, 6)}`,
    owners,
    async create(news, signal): Promise<Filed> {
      await send('POST', '', messageOf(news), signal);
      return { reference: 'posted', url: '' };
    },
    async update(_, news, signal): Promise<{ regression: boolean }> {
      if (news.regression) await send('POST', '', messageOf(news), signal);
      return { regression: false };
    },
  };
}
