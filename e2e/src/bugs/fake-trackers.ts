// GitHub, Jira and Slack at their HTTP edge, with the limits that they document.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { TrackerSettings } from '@qa-agent/bugs/trackers';
import { onTestFinished } from 'vitest';

export interface FakeIssue {
  title: string;
  body: string;
  labels: string[];
  comments: string[];
  files: string[];
  closedAt?: string;
  reason?: string;
}

export interface FakeTrackers {
  settings: Required<Pick<TrackerSettings, 'github' | 'jira' | 'slack'>>;
  github: FakeIssue[];
  jira: FakeIssue[];
  slack: string[];
  /** `lost` carries a write out and drops its reply. */
  trouble?: 'down' | 'limited' | 'lost';
  requests: number;
  /** What Jira's project asks of a new issue, besides the usual. */
  requiredInJira?: string;
}

type Reply = [status: number, json?: unknown];

function gitHub(issues: FakeIssue[], method: string, path: string[], raw: string): Reply {
  const sent = JSON.parse(raw || '{}');
  const shown = (one: FakeIssue): object => {
    const number = issues.indexOf(one) + 1;
    const state = { state: one.closedAt ? 'closed' : 'open', closed_at: one.closedAt, state_reason: one.reason };
    return { number, html_url: `https://github.test/${number}`, body: one.body, ...state };
  };
  const issue = issues[Number(path[4]) - 1];
  if (sent.body?.length > 65_536 || sent.title?.length > 256) return [422];
  if (!issue && method === 'GET') return [200, issues.map(shown)];
  if (!issue) return [201, shown(issues[issues.push({ ...sent, comments: [], files: [] }) - 1] as FakeIssue)];
  if (path[5] && method === 'GET') return [200, issue.comments.map((body) => ({ body }))];
  if (path[5]) issue.comments.push(sent.body);
  if (sent.state === 'open') issue.closedAt = undefined;
  return [200, shown(issue)];
}

function jira(fake: FakeTrackers, method: string, path: string[], raw: string, query: string): Reply {
  const { jira: issues, requiredInJira } = fake;
  const [kind, key = '', part] = path.slice(3);
  const issue = issues[Number(key.slice(3)) - 1];
  if (raw.includes('"text":""')) return [400];
  if (kind === 'attachment') return [200, { enabled: true, uploadLimit: 1e7 }];
  if (kind === 'search') {
    const found = issues.flatMap(({ labels }, at) => (query.includes(labels[1] ?? '') ? { key: `QA-${at + 1}` } : []));
    return [200, { issues: found }];
  }
  if (!issue) {
    const { summary: title, description, labels, issuetype, ...others } = JSON.parse(raw).fields;
    const refusal = (errors: object): Reply => [400, { errorMessages: [], errors }];
    if (!['Bug', 'Task'].includes(issuetype.name)) return refusal({ issuetype: 'Specify a valid issue type' });
    if (requiredInJira && !others[requiredInJira]) return refusal({ [requiredInJira]: 'Team is required.' });
    const body = JSON.stringify(description);
    if (title.length > 255 || body.length > 32_767 || description.type !== 'doc') return [400];
    return [201, { key: `QA-${issues.push({ title, body, labels, comments: [], files: [] })}` }];
  }
  if (method === 'POST') {
    if (part === 'comment') issue.comments.push(raw);
    if (part === 'attachments') issue.files.push(/filename="(.*)"/.exec(raw)?.[1] ?? '');
    if (part === 'transitions') issue.closedAt = undefined;
    return [200, {}];
  }
  const fields = {
    status: { statusCategory: { key: issue.closedAt ? 'done' : 'new' } },
    resolutiondate: issue.closedAt,
    description: JSON.parse(issue.body),
    attachment: issue.files.map((filename) => ({ filename })),
  };
  if (part === 'transitions') return [200, { transitions: [{ id: '1', to: { statusCategory: { key: 'new' } } }] }];
  return [200, part ? { comments: issue.comments } : { fields }];
}

function slack(messages: string[], raw: string): Reply {
  const { blocks } = JSON.parse(raw) as { blocks: { type: string; text: { text: string } }[] };
  if (blocks.some(({ type, text }) => text.text.length > (type === 'header' ? 150 : 3000))) return [400];
  messages.push(raw);
  return [200];
}

export async function fakeTrackers(): Promise<FakeTrackers> {
  const server = createServer(async (request, response) => {
    const { method = '' } = request;
    const { pathname, search } = new URL(request.url ?? '/', url);
    const [path, raw] = [pathname.split('/').slice(1), await text(request)];
    fake.requests++;
    if (fake.trouble === 'down') return response.writeHead(503).end();
    if (fake.trouble === 'limited')
      return response.writeHead(path[0] === 'repos' ? 403 : 429, { 'retry-after': '60' }).end();
    if (path[0] !== 'hook' && !request.headers.authorization) return response.writeHead(401).end();
    if (path[0] === 'rest' && request.headers.authorization !== `Basic ${btoa('qa@acme.test:jira-token')}`)
      return response.writeHead(400, { 'x-seraph-loginreason': 'AUTHENTICATED_FAILED' }).end('{}');
    const [status, json] =
      path[0] === 'hook'
        ? slack(fake.slack, raw)
        : path[0] === 'repos'
          ? gitHub(fake.github, method, path, raw)
          : jira(fake, method, path, raw, search);
    if (fake.trouble === 'lost' && method !== 'GET') return response.destroy();
    return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const settings = {
    github: [{ url, repo: 'acme/shop', token: 'gh-token' }],
    jira: [{ url, project: 'QA', email: 'qa@acme.test', token: 'jira-token' }],
    slack: [{ webhook: `${url}/hook/secret-path` }],
  };
  const fake: FakeTrackers = { settings, github: [], jira: [], slack: [], requests: 0 };
  return fake;
}
