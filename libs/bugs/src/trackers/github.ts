import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { clip } from '@qa-agent/text/clip';
import { dayMs } from '@qa-agent/text/time';
import * as z from 'zod';
import { createHttp, jsonIn, type Refusals } from './http.ts';
import { bugAsMarkdown, marker, newsAsMarkdown } from './markdown.ts';
import type { GitHubSettings } from './settings.ts';
import type { Filed, News, Tracker } from './tracker.ts';
import { bugTag, isAfter, newsTag, oneLine } from './wording.ts';

const label = 'qa-agent';
const longestBody = 65_536;
const pageSize = 100;
const mostPages = 20;

const posted = z.object({ body: z.string().nullish() });
const issueFormat = posted.extend({
  number: z.number(),
  html_url: z.string(),
  state: z.string(),
  state_reason: z.string().nullish(),
  closed_at: z.string().nullish(),
});

const filedAs = ({ number, html_url }: z.output<typeof issueFormat>): Filed => ({
  reference: String(number),
  url: html_url,
});

const refusal = z.object({ message: z.string(), errors: z.array(z.unknown()).default([]) });

const explain: Refusals['explain'] = (_status, body) => {
  const { message = '', errors = [] } = refusal.safeParse(jsonIn(body)).data ?? {};
  return [[message, ...errors.map((error) => JSON.stringify(error))].join(' '), 'check its settings and token'];
};

export function createGitHub(
  settings: GitHubSettings,
  artifacts: ArtifactStore,
  scope: string,
  evidenceUrl?: string,
): Tracker {
  const { repo, token, url = 'https://api.github.com', labels = [], owners = [] } = settings;
  const headers = {
    authorization: `Bearer ${token}`,
    accept: 'application/vnd.github+json',
    'x-github-api-version': '2022-11-28',
    'user-agent': 'qa-agent',
  };
  const send = createHttp(`${url.replace(/\/$/, '')}/repos/${repo}/issues`, headers, { explain, secrets: [token] });

  /** Lists, because search lags behind writes. */
  async function firstWith<Item extends z.output<typeof posted>>(
    tag: string,
    query: string,
    format: z.ZodType<Item>,
    pages: number,
    signal: AbortSignal,
  ): Promise<Item | undefined> {
    for (let page = 1; page <= pages; page++) {
      const reply = await send('GET', `${query}&per_page=${pageSize}&page=${page}`, undefined, signal);
      const items = z.array(format).parse(reply);
      // Only at the very start, where no text from a page can stand.
      const found = items.find(({ body }) => body?.startsWith(marker(tag)));
      if (found || items.length < pageSize) return found;
    }
    return undefined;
  }

  async function update({ reference }: Filed, news: News, signal: AbortSignal): Promise<{ regression: boolean }> {
    const issue = issueFormat.parse(await send('GET', `/${reference}`, undefined, signal));
    if (issue.body?.includes(marker(newsTag(news)))) return { regression: false };
    const isFixed = issue.state === 'closed' && !['not_planned', 'duplicate'].includes(issue.state_reason ?? '');
    const regression = isFixed && isAfter(news, issue.closed_at);
    // A day early, in case the clocks differ.
    const since = new Date((news.sightings[0]?.atMs ?? 0) - dayMs).toISOString();
    if (!(await firstWith(newsTag(news), `/${reference}/comments?since=${since}`, posted, mostPages, signal))) {
      const body = newsAsMarkdown(news, regression || news.regression);
      await send('POST', `/${reference}/comments`, { body }, signal);
    }
    if (regression) await send('PATCH', `/${reference}`, { state: 'open' }, signal);
    return { regression };
  }

  async function create(news: News, signal: AbortSignal): Promise<Filed> {
    const { bug } = news;
    const report = await bugAsMarkdown(
      news,
      artifacts,
      ({ key }) => evidenceUrl && `${evidenceUrl.replace(/\/$/, '')}/${key}`,
    );
    const body = clip(`${marker(bugTag(bug, scope))}\n${marker(newsTag(news))}\n\n${report}`, longestBody);
    const issue = { title: clip(oneLine(bug.title), 256), body, labels: [label, ...labels] };
    return filedAs(issueFormat.parse(await send('POST', '', issue, signal)));
  }

  return {
    name: `github:${repo}`,
    owners,
    async find(bug, signal): Promise<Filed | undefined> {
      // GitHub drops the labels of a token that cannot push, so the newest issues are read too.
      const issue =
        (await firstWith(bugTag(bug, scope), `?state=all&labels=${label}`, issueFormat, mostPages, signal)) ??
        (await firstWith(bugTag(bug, scope), '?state=all', issueFormat, 1, signal));
      return issue && filedAs(issue);
    },
    async closedAtMs({ reference }, signal): Promise<number | undefined> {
      const { state, closed_at } = issueFormat.parse(await send('GET', `/${reference}`, undefined, signal));
      return state === 'closed' ? Date.parse(closed_at ?? '') || 0 : undefined;
    },
    create,
    update,
  };
}
