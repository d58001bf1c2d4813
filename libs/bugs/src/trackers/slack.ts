import type { Notice } from '@qa-agent/proto';
import { clip } from '@qa-agent/text/clip';
import { sha256 } from '@qa-agent/text/digest';
import { createHttp, type Refusals } from './http.ts';
import type { SlackSettings } from './settings.ts';
import type { Filed, News, Tracker } from './tracker.ts';
import { factsOf, oneLine, stepsOf } from './wording.ts';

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

function linksTo(urls: string[]): object[] {
  const links = urls
    .filter((url) => /^https?:\/\/[^\s|]+$/.test(url))
    .slice(0, 5)
    .map((url) => `<${fit(url, 500)}>`);
  return links.length > 0
    ? [{ type: 'section', text: { type: 'mrkdwn', text: links.join('\n'), verbatim: true } }]
    : [];
}

function incidentMessageOf({ type, title, reason, project, suite, url }: Notice): object {
  const heading = `${type === 'incident.resolved' ? 'Resolved' : 'Incident'}: ${oneLine(title)}`;
  const lines = [reason, `Project: ${project}`, `Suite: ${suite}`].filter(Boolean);
  const blocks = [{ type: 'header', text: plain(heading, 150) }, ...section(lines), ...linksTo([url])];
  return { text: fit(heading, 300), mrkdwn: false, blocks };
}

function messageOf({ bug, regression }: News): object {
  const title = `${regression ? 'Regression' : 'Bug'}: ${oneLine(bug.title)}`;
  return {
    text: fit(title, 300),
    mrkdwn: false,
    blocks: [
      { type: 'header', text: plain(title, 150) },
      ...section([`Expected: ${clip(bug.expected, 1000)}`, `Observed: ${clip(bug.observed, 1000)}`]),
      ...section(stepsOf(bug).map((step, position) => `${position + 1}. ${step}`)),
      ...section(factsOf(bug).map(([label, fact]) => `${label}: ${clip(fact, 300)}`)),
      ...linksTo(bug.filings.map(({ url }) => url)),
    ],
  };
}

/** A channel hears of a new bug and of a regression, and not of every sighting. */
// Slack's reason is one code, such as channel_is_archived. Any other text may repeat the webhook's address.
const explain: Refusals['explain'] = (_status, body) =>
  /^[a-z]+(_[a-z]+)+$/.test(body) ? [body, 'check its webhook and channel'] : undefined;

export function createSlack({ webhook, owners = [] }: SlackSettings): Tracker {
  const send = createHttp(webhook, {}, { explain, secrets: [] });
  return {
    name: `slack:${sha256(webhook, 6)}`,
    owners,
    notify: async (notice, signal) => void (await send('POST', '', incidentMessageOf(notice), signal)),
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
