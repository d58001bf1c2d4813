import type { Bug } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { clip } from '@qa-agent/text/clip';
import * as z from 'zod';
import { createHttp, jsonIn, Refusal, type Refusals } from './http.ts';
import { bugAsDocument, newsAsDocument } from './jira-document.ts';
import type { JiraSettings } from './settings.ts';
import type { Filed, News, Tracker } from './tracker.ts';
import { bugTag, isAfter, newsTag, oneLine } from './wording.ts';

const status = z.object({ statusCategory: z.object({ key: z.string() }) });
const keyed = z.object({ key: z.string() });
const issueFormat = z.object({
  fields: z.object({
    status,
    description: z.unknown(),
    resolutiondate: z.string().nullish(),
    resolution: z.object({ name: z.string() }).nullish(),
    attachment: z.array(z.object({ filename: z.string() })).default([]),
  }),
});
const issueFields = '?fields=status,description,resolution,resolutiondate,attachment';
const notFixed = /^(won.t (do|fix)|duplicate|declined)$/i;

const errorCollection = z.object({
  errorMessages: z.array(z.string()).default([]),
  errors: z.record(z.string(), z.string()).default({}),
});

const explain: Refusals['explain'] = (status, body, headers) => {
  // Jira serves a caller whose token is wrong as an anonymous one, who is then told that the project does not exist.
  if (/FAILED|DENIED/.test(headers.get('x-seraph-loginreason') ?? ''))
    return ['the sign-in failed', 'check its email and token'];
  const { errorMessages = [], errors = {} } = errorCollection.safeParse(jsonIn(body)).data ?? {};
  const reason = [...errorMessages, ...Object.entries(errors).map((entry) => entry.join(': '))].join(' ');
  if (status !== 400) return [reason, 'check its settings and token'];
  const names = Object.keys(errors);
  if (names.some((name) => ['project', 'pid', 'issuetype'].includes(name)))
    return [reason, 'check its project and type'];
  if (names.some((name) => ['summary', 'description', 'labels'].includes(name)))
    return [reason, "add that field to the issue type's create screen in Jira"];
  return [reason, names.length > 0 ? 'set that under its "fields"' : 'check its settings'];
};

export function createJira(settings: JiraSettings, artifacts: ArtifactStore, scope: string): Tracker {
  const { project, email, token, type = 'Bug', owners = [] } = settings;
  const site = settings.url.replace(/\/$/, '');
  const credentials = Buffer.from(`${email}:${token}`).toString('base64');
  const headers = {
    authorization: `Basic ${credentials}`,
    accept: 'application/json',
    'x-atlassian-token': 'no-check',
  };
  const send = createHttp(`${site}/rest/api/3`, headers, { explain, secrets: [credentials, token] });
  const filedAs = ({ key }: { key: string }): Filed => ({ reference: key, url: `${site}/browse/${key}` });

  async function attach(path: string, bug: Bug, present: string[], signal: AbortSignal): Promise<void> {
    const limits = z.object({ enabled: z.boolean(), uploadLimit: z.number() });
    const { enabled, uploadLimit } = limits.parse(await send('GET', '/attachment/meta', undefined, signal));
    for (const { name, key } of enabled ? bug.attachments : []) {
      const content = present.includes(name) ? undefined : await artifacts.get(key);
      if (!content || content.length > uploadLimit) continue;
      const form = new FormData();
      form.set('file', new Blob([new Uint8Array(content)]), name);
      await send('POST', `${path}/attachments`, form, signal).catch((error) => {
        // An account that may not attach files can still file bugs.
        if (!(error instanceof Refusal && [403, 413].includes(error.status) && !error.retryAfterMs)) throw error;
      });
    }
  }

  async function reopen(path: string, signal: AbortSignal): Promise<void> {
    const format = z.object({ transitions: z.array(z.object({ id: z.string(), to: status })) });
    const { transitions } = format.parse(await send('GET', `${path}/transitions`, undefined, signal));
    const [way] = ['new', 'indeterminate'].flatMap((key) =>
      transitions.filter(({ to }) => to.statusCategory.key === key),
    );
    if (way) await send('POST', `${path}/transitions`, { transition: { id: way.id } }, signal);
  }

  return {
    name: `jira:${new URL(site).hostname}/${project}`,
    owners,
    lagMs: 120_000,
    async find(bug, signal): Promise<Filed | undefined> {
      const jql = `project = "${project}" AND labels = "${bugTag(bug, scope)}" ORDER BY created ASC`;
      const reply = await send('GET', `/search/jql?${new URLSearchParams({ jql, fields: 'key' })}`, undefined, signal);
      return z
        .object({ issues: z.array(keyed) })
        .parse(reply)
        .issues.map(filedAs)[0];
    },
    async create(news, signal): Promise<Filed> {
      const { labels, ...given } = settings.fields ?? {};
      const fields = {
        ...given,
        project: { key: project },
        issuetype: { name: type },
        summary: clip(oneLine(news.bug.title), 255),
        description: bugAsDocument(news),
        labels: ['qa-agent', bugTag(news.bug, scope), ...[labels ?? []].flat()],
      };
      return filedAs(keyed.parse(await send('POST', '/issue', { fields }, signal)));
    },
    async closedAtMs({ reference }, signal): Promise<number | undefined> {
      const path = `/issue/${encodeURIComponent(reference)}${issueFields}`;
      const { fields } = issueFormat.parse(await send('GET', path, undefined, signal));
      return fields.status.statusCategory.key === 'done' ? Date.parse(fields.resolutiondate ?? '') || 0 : undefined;
    },
    async update({ reference }: Filed, news: News, signal: AbortSignal): Promise<{ regression: boolean }> {
      const path = `/issue/${encodeURIComponent(reference)}`;
      const { fields } = issueFormat.parse(await send('GET', path + issueFields, undefined, signal));
      const brings = (document: unknown): boolean => JSON.stringify(document ?? '').includes(newsTag(news));
      if (brings(fields.description)) {
        const present = fields.attachment.map(({ filename }) => filename);
        await attach(path, news.bug, present, signal);
        return { regression: false };
      }
      const isFixed = fields.status.statusCategory.key === 'done' && !notFixed.test(fields.resolution?.name ?? '');
      const regression = isFixed && isAfter(news, fields.resolutiondate);
      if (!brings(await send('GET', `${path}/comment?orderBy=-created&maxResults=100`, undefined, signal)))
        await send('POST', `${path}/comment`, { body: newsAsDocument(news, regression || news.regression) }, signal);
      if (regression) await reopen(path, signal);
      return { regression };
    },
  };
}
