import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBugReporter } from '@qa-agent/bugs/reporter';
import { createTrackers, type TrackerSettings } from '@qa-agent/bugs/trackers';
import { BugKind, BugReporterService, Phase, Reproduction, Verdict } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import { createFileBugs } from '@qa-agent/storage/records';
import { expect, onTestFinished, test } from 'vitest';
import { type FakeTrackers, fakeTrackers } from './fake-trackers.ts';

const context = { signal: new AbortController().signal };

/** One machine. Each call is a new process on it. */
function machine(settings: TrackerSettings, scope?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'qa-filing-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const artifacts = createFileArtifacts(join(folder, 'artifacts'));
  const clock = { aheadMs: 0 };
  const reporter = () => {
    const trackers = createTrackers({ ...settings, markdown: folder }, artifacts, scope);
    const now = () => Date.now() + clock.aheadMs;
    return connectInProcess(
      BugReporterService,
      createBugReporter({ bugs: createFileBugs(join(folder, 'records')), artifacts, trackers, now }),
    );
  };
  const report = (
    attemptId: string,
    { text = 'Boom', reproduction = Reproduction.REPRODUCED, owner = '', steps = 1 } = {},
  ) => {
    const step = {
      text,
      phase: Phase.MAIN,
      verdict: Verdict.FAILED,
      actions: Array(steps).fill({ description: text }),
    };
    const suspect = { kind: BugKind.CRASH, signature: 'boom', title: text, expected: text, observed: text };
    const ids = { attemptId, runId: attemptId.split('/')[0] };
    return reporter().report(
      { ...ids, suspect, reproduction, steps: [step], test: { name: 'Save', owner, target: { name: 'web' } } },
      context,
    );
  };
  const deliverAfter = async (seconds: number) => {
    clock.aheadMs += seconds * 1000;
    return (await reporter().deliver({}, context)).waiting;
  };
  return { report, deliverAfter, folder, clock };
}

const counts = ({ github, jira, slack }: FakeTrackers) => [github.length, jira.length, slack.length];

test('files a bug once across retries, processes and machines, and adds later sightings', async () => {
  const fake = await fakeTrackers();
  const one = machine(fake.settings);
  await Promise.all([one.report('1/0'), one.report('1/0'), one.report('1/1')]);
  expect(await one.deliverAfter(0)).toEqual([]);
  expect(counts(fake)).toEqual([1, 1, 1]);
  expect(fake.jira[0]?.files).toEqual(['reproduce.qa.yaml']);
  expect(fake.slack[0]).toContain('Bug: Boom');

  const { bug } = await machine({ ...fake.settings, slack: [] }).report('2/0');
  expect(bug?.filings.map(({ reference }) => reference).slice(1)).toEqual(['1', 'QA-1']);
  expect(counts(fake)).toEqual([1, 1, 1]);
  expect([fake.github[0]?.comments.length, fake.jira[0]?.comments.length]).toEqual([2, 2]);
});

test("projects that share a tracker never add to each other's issues", async () => {
  const fake = await fakeTrackers();
  for (const [run, project] of ['', 'shop', 'blog', 'shop'].entries())
    await machine({ ...fake.settings, slack: [] }, project).report(`${run}/0`);
  for (const issues of [fake.github, fake.jira])
    expect(issues.map(({ comments }) => comments.length)).toEqual([0, 1, 0]);
});

test.each(['down', 'limited', 'lost'] as const)(
  'loses nothing and doubles nothing when a tracker is %s',
  async (trouble) => {
    const fake = await fakeTrackers();
    const { report, deliverAfter } = machine(fake.settings);
    fake.trouble = trouble;
    const { bug } = await report('1/0');
    expect(bug?.filings.filter(({ problem }) => problem)).toHaveLength(3);
    expect(JSON.stringify(bug)).not.toMatch(/secret-path|-token/);
    fake.trouble = undefined;
    if (trouble === 'limited') {
      const before = fake.requests;
      expect(await deliverAfter(0)).toHaveLength(3);
      expect(fake.requests).toBe(before);
    }
    expect(await deliverAfter(200)).toEqual([]);
    expect(counts(fake)).toEqual([1, 1, 1]);

    fake.trouble = trouble;
    await report('2/0');
    fake.trouble = undefined;
    expect(await deliverAfter(200)).toEqual([]);
    expect([...counts(fake), fake.github[0]?.comments.length, fake.jira[0]?.comments.length]).toEqual([1, 1, 1, 1, 1]);
  },
);

test("gives Jira's reason for a refusal, and files once the field is set", async () => {
  const fake = await fakeTrackers();
  fake.requiredInJira = 'customfield_10001';
  const problemWith = async (own) => {
    const { bug } = await machine({ jira: [{ ...fake.settings.jira[0], ...own }] }).report('1/0');
    return bug?.filings.at(-1)?.problem;
  };
  expect(await problemWith({})).toContain('400 (customfield_10001: Team is required.); set that under its "fields"');
  expect(await problemWith({ type: 'Defect' })).toContain('valid issue type); check its project and type');
  expect(await problemWith({ token: 'stale' })).toContain('check its email and token');
  expect(await problemWith({ fields: { customfield_10001: { value: 'Web' }, labels: ['shop'] } })).toBe('');
  expect(fake.jira.map(({ labels }) => labels)).toEqual([['qa-agent', expect.any(String), 'shop']]);
});

test('reopens a closed bug as a regression, but not one that was declined', async () => {
  const fake = await fakeTrackers();
  const { report, folder, clock } = machine(fake.settings);
  const path = join(folder, (await report('1/0')).bug?.id ?? '', 'report.md');
  writeFileSync(path, readFileSync(path, 'utf8').replace('status: open', 'status: closed'));
  for (const issue of [...fake.github, ...fake.jira]) issue.closedAt = new Date().toISOString();
  clock.aheadMs = 60_000;
  expect((await report('2/0')).bug).toMatchObject({ regression: true, sightings: 2 });
  expect(readFileSync(path, 'utf8')).toMatch(/status: open.*Regression/s);
  expect([fake.github[0]?.closedAt, fake.jira[0]?.closedAt]).toEqual([undefined, undefined]);
  expect(fake.slack[1]).toContain('Regression: Boom');

  Object.assign(fake.github[0] ?? {}, { closedAt: new Date().toISOString(), reason: 'not_planned' });
  expect((await report('3/0')).bug?.regression).toBe(false);
  expect(fake.github[0]?.closedAt).toBeDefined();
  expect(counts(fake)).toEqual([1, 1, 2]);
});

test.each([
  ['markdown', 1],
  ['github', 1],
  ['jira', 1],
  ['markdown', 200],
])('a bug closed in %s that shows once, %i days later, is a suspicion until it recurs', async (tracker, days) => {
  const fake = await fakeTrackers();
  const { report, folder, clock } = machine(tracker === 'markdown' ? {} : { [tracker]: fake.settings[tracker] });
  const once = { reproduction: Reproduction.INTERMITTENT };
  clock.aheadMs = -60_000;
  const path = join(folder, (await report('1/0')).bug?.id ?? '', 'report.md');
  expect((await report('2/0', once)).confirmed).toBe(true);
  if (tracker === 'markdown') writeFileSync(path, readFileSync(path, 'utf8').replace('status: open', 'status: closed'));
  for (const issue of [...fake.github, ...fake.jira]) issue.closedAt = new Date().toISOString();
  const isClosed = () =>
    tracker === 'markdown' ? readFileSync(path, 'utf8').includes('status: closed') : !!fake[tracker][0].closedAt;

  clock.aheadMs = days * 86_400_000;
  for (const attempt of ['3/0', '3/0', '3/1'])
    expect(await report(attempt, once)).toMatchObject({ confirmed: false, bug: { regression: false } });
  expect(isClosed()).toBe(true);
  expect(await report('4/0', once)).toMatchObject({ confirmed: true, bug: { regression: true } });
  expect(isClosed()).toBe(false);
});

test('a credential that a test spells out reaches no tracker and no file', async () => {
  const fake = await fakeTrackers();
  const { report, folder } = machine(fake.settings);
  const { bug } = await report('1/0', { text: 'open /in?access_token=sessTok55Qz' });
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  const stored = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
  const everything = JSON.stringify([bug, fake.github, fake.jira, fake.slack, stored]);
  expect(everything).toContain('access_token=REDACTED');
  expect(everything).not.toContain('sessTok55Qz');
});

test('keeps an intermittent bug back until another run shows it, and routes by owner', async () => {
  const fake = await fakeTrackers();
  const { github, slack } = fake.settings;
  const { report } = machine({ github, slack: slack.map((one) => ({ ...one, owners: ['payments'] })) });
  const intermittent = { reproduction: Reproduction.INTERMITTENT, owner: 'jobs' };
  expect((await report('1/0', intermittent)).confirmed).toBe(false);
  expect((await report('1/1', intermittent)).confirmed).toBe(false);
  expect(fake.requests).toBe(0);
  expect((await report('2/0', intermittent)).confirmed).toBe(true);
  expect(counts(fake)).toEqual([1, 0, 0]);
});

test("keeps a page's text as text, within each tracker's limits", async () => {
  const fake = await fakeTrackers();
  const text = `<!channel> @everyone #12 ![x](http://x.test/a.png) <img src=x>\n# Heading \`\`\` ${'&😀'.repeat(3000)}`;
  await machine(fake.settings).report('1/0', { text, steps: 200 });
  expect(counts(fake)).toEqual([1, 1, 1]);
  expect(fake.slack[0]).toContain('&lt;!channel&gt;');
  expect(fake.slack[0]).not.toContain('<!channel');
  const prose = fake.github[0]?.body.split('## A test')[0];
  expect(prose).not.toMatch(/@everyone|#12|!\[x|[^\\]<img|^# Heading/m);
  expect(prose).toContain('everyone');
});
