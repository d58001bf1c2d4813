// Heals, hostile text, a large project, and the look of every page. The model is scripted, and says nothing about a real one.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startJobBoard } from '../../../examples/job-board/server.ts';
import { type Cluster, canRunCluster, startCluster } from '../cluster/cluster.ts';
import { OutsideWorld } from '../cluster/outside-world.ts';
import { ended } from '../cluster/shop.ts';
import { Project, repository } from '../harness/project.ts';
import { done, scriptedModel, shows, tap } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';
import {
  button,
  checkLooks,
  failOnFaults,
  launchBrowser,
  openPage,
  signIn,
  soon,
  submitDialog,
  visit,
} from './browser.ts';
import { addManyRuns } from './many-runs.ts';

const hostile = '<img src=x onerror=alert(1)></script><b id=injected>';
const escaped = hostile.replaceAll('<', '&lt;');
const lists = [
  '',
  'tests',
  'runs',
  'bugs',
  'heals',
  'golden',
  'experiments',
  'schedules',
  'gates',
  'incidents',
  'devices',
  'accounts',
  'activity',
];

describe.skipIf(!canRunCluster)("the console's pages", () => {
  let cluster: Cluster;
  let browser: Browser;
  let page: Page;
  const world = new OutsideWorld();
  const faults = failOnFaults(() => page);
  const send = async (method, path, body?) => {
    const response = await cluster.fetch(path, { method, body: JSON.stringify(body) });
    expect(response.ok, await response.clone().text()).toBe(true);
    return response.json().catch(() => undefined);
  };
  const store = (path, source) => send('PUT', 'tests', { path, source, revision: '', approve: true });
  async function run({ id: testId }) {
    const { id } = await send('POST', `tests/${testId}/runs`);
    await ended(cluster, id, 300_000);
    return { id, ...(await cluster.api('GET runs/{run}/result', { run: id })).tests[0] };
  }
  async function show(path) {
    await visit(page, path);
    await soon(page.getByRole('heading', { level: 1 })).toBeVisible();
    await soon(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  }

  beforeAll(async () => {
    await world.start();
    const env = { QA_AGENT_MODEL: 'scripted', OPENAI_BASE_URL: `${world.url}/model` };
    cluster = await startCluster({ env, secrets: { ADA_PASSWORD: 'demo-lovelace-1815' } });
    browser = await launchBrowser();
    page = await openPage(browser, cluster.url, faults);
    page.on('dialog', (dialog) => faults.push(`a dialog opened: ${dialog.message()}`));
    await signIn(page, 'admin');
  }, 600_000);
  afterAll(async () => {
    await browser?.close();
    await cluster?.stop();
    world.stop();
  });

  test('a rejected heal is undone and not made again, until it is accepted', async () => {
    const model = await scriptedModel({ goals: { Keep: [tap('"Bookmark"'), done(shows('Kept'))] } });
    world.modelUrl = model.env.OPENAI_BASE_URL;
    const app = (label) => `<h1>Jobs</h1><button onclick="$('p').textContent = 'Kept'">${label}</button><p></p>`;
    const site = await serve(app('Save'));
    const steps = '  - { do: Keep the job, via: [{ tap: Save }], timeout: 2s }\n  - see: Kept\n';
    const stored = await store('keep.qa.yaml', `name: Keep a job\nurl: ${site.url}\nsteps:\n${steps}`);
    const remembered = async () => JSON.stringify((await cluster.api('GET memory')).memories[0].memory.steps[0].path);
    await run(stored);
    const original = await remembered();
    site.pages['/'] = app('Bookmark');
    expect((await run(stored)).steps[0].healing).toBeDefined();
    expect(await remembered()).toContain('Bookmark');

    await show('default/heals');
    await submitDialog(page, 'Reject do: Keep the job', { 'Why? (optional)': 'Save must stay' });
    expect(await remembered()).toBe(original);
    const callsBefore = model.requests.length;
    expect(await run(stored)).toMatchObject({ verdict: 'INCONCLUSIVE', reason: expect.stringContaining('rejected') });
    expect(model.requests).toHaveLength(callsBefore);

    await button(page, 'Rejected').click();
    await soon(page.getByText('Save must stay')).toBeVisible();
    await button(page, 'Accept do: Keep the job').click();
    await soon(page.getByText('No heal has been rejected')).toBeVisible();
    expect(await run(stored)).toMatchObject({ verdict: 'PASSED' });
    await expect
      .poll(async () => (await cluster.api('GET overview')).total, { timeout: 60_000 })
      .toMatchObject({ passed: 3, inconclusive: 1, healed: 2 });
    expect((await cluster.api('GET heals', { query: { decision: 'accepted' } })).heals).toHaveLength(1);
  });

  test('hostile text from an app and a test stays text', async () => {
    world.modelUrl = (await scriptedModel({})).env.OPENAI_BASE_URL;
    const crash = `$('p').textContent = this.title + '\\0'; throw new Error(this.title + '\\0')`;
    const site = await serve(
      `<title>${escaped}</title><h1>${escaped}</h1><button title="${escaped}" onclick="${crash}">Pay</button><p></p>`,
    );
    const name = `${hostile}${'W'.repeat(120)}`;
    const steps = [{ tap: 'Pay' }, { see: 'Paid', timeout: '1s' }];
    const stored = await store('hostile.qa.yaml', JSON.stringify({ name, owner: hostile, url: site.url, steps }));
    const { id, bugs } = await run(stored);
    const { cases } = await send('POST', 'golden/hostile/runs', { run: id });
    const runPage = `runs/${id}`;
    const paths = [
      'tests',
      `tests/${stored.id}`,
      'runs',
      runPage,
      `${runPage}?view=events`,
      'bugs',
      `bugs/${bugs[0].id}`,
      `golden/hostile/${cases[0].id}`,
      'activity',
    ];
    for (const path of paths) {
      await show(`default/${path}`);
      if (path === runPage) {
        await page.getByText('Elements on this screen').last().click();
        await soon(page.getByRole('table').last()).toContainText(hostile);
        await checkLooks(page, 'hostile');
      }
      await soon(page.getByRole('main'), path).toContainText(hostile);
      expect(await page.locator('#injected, img[src=x]').count(), path).toBe(0);
    }
  });

  test('lists stay quick, and right, with 100,000 runs', async () => {
    await addManyRuns(cluster, 'worklark', 100_000);
    const get = async (path) => (await cluster.fetch(`/v1/projects/worklark/${path}`)).json();
    const { total } = await get('overview');
    expect(total.passed + total.failed + total.inconclusive).toBe(200_000);
    const deep = await get('run-lines?before=worklark.made-99940');
    expect([deep.runs[0].id, deep.runs.length, deep.next]).toEqual(['worklark.made-99941', 50, 'worklark.made-99990']);
    const { runs } = await get('run-lines?status=failed&search=checkout');
    expect(runs.map(({ suite, status }) => `${suite} ${status}`)).toEqual(Array(50).fill('checkout failed'));

    const paths = [
      'overview',
      'run-lines',
      'run-lines?before=worklark.made-99000',
      'run-lines?status=inconclusive',
      'run-lines?status=unfinished',
      'run-lines?search=nothing',
      `run-lines?search=${deep.runs[0].build}`,
      'test-standings',
      'test-history?name=Sign+in',
      'test-history?name=Sign+in&before=0:worklark.made-99000',
      'flaky?days=7',
    ];
    const bestMs = {};
    for (const path of paths) {
      // The best of several, since a busy machine only ever adds time.
      for (let tries = 0; tries < 3; tries++) {
        const startedAtMs = performance.now();
        expect((await get(path)).error).toBeUndefined();
        bestMs[path] = Math.min(bestMs[path] ?? Infinity, Math.round(performance.now() - startedAtMs));
      }
    }
    console.table(bestMs);
    for (const path of paths.slice(0, -1)) expect.soft(bestMs[path], path).toBeLessThan(1000);

    await show('worklark/runs');
    await button(page, 'Show more').click();
    await soon(page.getByRole('row')).toHaveCount(101);
  });

  test('every page fits a phone and has no serious axe finding, in light and dark', async () => {
    world.modelUrl = (await scriptedModel({})).env.OPENAI_BASE_URL;
    const board = await startJobBoard({ faults: ['apply-500'] });
    const examples = new Project();
    examples.env = { ...cluster.clientEnv, JOB_BOARD_URL: board.url };
    await cp(join(repository, 'examples'), examples.folder, {
      recursive: true,
      filter: (path) => !/job-board|mobile|\.ts$/.test(path),
    });
    for (const command of [
      ['push', '--yes', '--repository', 'worklark'],
      ['memory', 'push'],
    ])
      expect(await examples.command(...command, '--server', cluster.url)).toMatchObject({ code: 0 });
    await send('PUT', 'suites/smoke', {
      settings: { cron: '0 3 1 1 *', selection: { tags: ['smoke', 'applications'] } },
    });
    await send('PUT', 'gates/release', { suites: ['smoke'] });
    const [id] = (await send('POST', 'deploys', { build: 'v2.14.0', environment: 'staging' })).checks[0].runs;
    await show(`default/runs/${id}`);
    await soon(page.locator('.progress .mark').first()).toBeVisible({ timeout: 240_000 });
    await checkLooks(page, 'run-live');
    await ended(cluster, id, 400_000);
    await board.close();

    const [failed] = (await cluster.api('GET runs/{run}/result', { run: id })).tests;
    const { cases } = await send('POST', 'golden/core/runs', { run: id, test: 1 });
    await send('PUT', 'accounts/member', { accounts: [{ name: 'ada', vars: { user: 'ada' } }] });
    const answer = (model, choice) => ({
      model,
      choice,
      reasoning: 'It is the control for this job.',
      tokens: 2100,
      durationMs: 1400,
    });
    const trial = {
      version: 1,
      id: 't',
      experiment: 'smaller',
      role: 'PLANNER_ROLE',
      atMs: Date.now(),
      question: 'Save the job',
      outcome: 'DISAGREED',
      markedKey: failed.steps[1].actions[0].before.screenshotKey,
      production: answer('large', 'tap button "Save"'),
      candidate: answer('small', 'tap link "Saved jobs"'),
    };
    await cluster.sql(`
      insert into shadow_trials (id, project, experiment, asked_at, trial) values ('t', 'default', 'smaller', now(), '${JSON.stringify(trial)}');
      insert into incidents (id, project, place, kind, title, target, reason, owners, run_id)
      values ('i', 'default', 'p', 'app', 'The app cannot be reached', 'staging', 'the connection was refused', '{jobs-team}', '${id}')`);
    const { tests } = await cluster.api('GET tests');
    const saveJob = `tests/${tests.find(({ name }) => name === 'Save a job').id}`;
    const details = {
      heals: 'heals?decision=accepted',
      editor: saveJob,
      'test-history': `${saveJob}?view=history`,
      run: `runs/${id}?test=1`,
      'run-failed': `runs/${id}`,
      'run-video': `runs/${id}?test=1&view=video`,
      'run-events': `runs/${id}?view=events`,
      bug: `bugs/${failed.bugs[0].id}`,
      'golden-set': 'golden/core',
      'golden-case': `golden/core/${cases[0].id}`,
      experiment: 'experiments/smaller',
    };
    const pages = { ...Object.fromEntries(lists.map((path) => [path || 'overview', path])), ...details };
    for (const [name, path] of Object.entries(pages)) {
      await show(`${['overview', 'runs'].includes(name) ? 'worklark' : 'default'}/${path}`);
      expect.soft(await page.getByRole('alert').allTextContents(), name).toEqual([]);
      await checkLooks(page, name);
    }
    await show('default/incidents');
    await button(page, 'Resolve The app cannot be reached').click();
    await soon(page.getByText('No open incidents')).toBeVisible();
  }, 1_800_000);

  test.for(['empty', 'loading', 'failing'])('every list says that it is %s', async (state) => {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    const reply = { status: 503, json: { error: 'a part of the cluster cannot be reached; try again' } };
    if (state !== 'empty')
      await page.route(/\/v1\/(?!session)/, (route) => state === 'failing' && route.fulfill(reply));
    await page.goto('/console/unused');
    const sign = { empty: '.empty-icon:not(.failure *)', loading: '.loading', failing: '.failure' }[state];
    for (const path of lists) {
      await visit(page, `unused/${path}`);
      await soon(page.locator(sign).first(), path).toBeVisible();
      await checkLooks(page, `${state}-${path || 'overview'}`);
    }
  });
});
