// People use the console on the real stack, with no model at all. Each test goes on from the one before.
import type { Browser, Page } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type JobBoard, startJobBoard } from '../../../examples/job-board/server.ts';
import { type Cluster, canRunCluster, startCluster } from '../cluster/cluster.ts';
import { OutsideWorld } from '../cluster/outside-world.ts';
import { ended } from '../cluster/shop.ts';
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
import { client, startIdentityProvider, type TestProvider } from './identity-provider.ts';
import { recordEditApprove, recordedPassword } from './record-edit-approve.ts';

const people = {
  grace: { email: 'Grace@example.com', email_verified: true, groups: ['testers'] },
  lin: { email: 'lin@example.com', email_verified: true },
  unverified: { email: 'boss@example.com', email_verified: false },
  outsider: { email: 'eve@not-example.com', email_verified: true },
};
const rules = [
  { group: 'testers', role: 'author', projects: ['default'] },
  { domain: 'example.com', role: 'viewer' },
  { email: 'boss@example.com', role: 'admin' },
];

describe.skipIf(!canRunCluster)('the console', () => {
  let cluster: Cluster;
  let provider: TestProvider;
  let browser: Browser;
  let board: JobBoard;
  // Its Pay button answers 500.
  const shop = new OutsideWorld();
  let page: Page;
  let recorded: { name: string };
  const faults = failOnFaults(() => page);
  const newPage = () => openPage(browser, cluster.url, faults);
  const link = (name) => page.getByRole('link', { name, exact: true });
  const runId = () => decodeURIComponent(/runs\/([^?]+)/.exec(page.url())[1]);

  async function singleSignOn(login, path = '/') {
    const opened = await newPage();
    await opened.goto(path);
    await opened.getByRole('link', { name: 'single sign-on' }).click();
    await opened.getByLabel('Login').fill(login);
    await opened.keyboard.press('Enter');
    return opened;
  }

  beforeAll(async () => {
    board = await startJobBoard();
    await shop.start();
    provider = await startIdentityProvider(people);
    const oidc = { issuer: provider.issuer, ...client, people: rules };
    cluster = await startCluster({ oidc, secrets: { ADA_PASSWORD: recordedPassword } });
    shop.cluster = cluster;
    browser = await launchBrowser();
  }, 600_000);
  afterAll(async () => {
    await browser?.close();
    await Promise.all([cluster?.stop(), board?.close(), shop.stop(), provider?.close()]);
  });

  test('signs people in by OIDC, with the role that the rules give them', async () => {
    const early = await newPage();
    await early.goto('/');
    await early.getByRole('link', { name: 'single sign-on' }).click();
    await soon(early.getByRole('alert')).toContainText('cannot be reached');
    await checkLooks(early, 'sign-in');
    provider.admit(cluster.url);
    await early.goto('/v1/session/oidc/callback?code=stale&state=stale');
    await soon(early.getByRole('alert')).toContainText('did not work');
    await early.close();

    page = await singleSignOn('grace', '/console/default/tests');
    await soon(page.getByRole('heading', { name: 'Tests' })).toBeVisible();
    await soon(page.locator('.account')).toHaveText('grace@example.comauthor');
    for (const login of ['unverified', 'outsider']) {
      const refused = await singleSignOn(login);
      await soon(refused.getByRole('alert')).toContainText('no role');
      await refused.close();
    }
  });

  test('records a flow, edits and approves it, and its first run passes with no model call', async () => {
    recorded = await recordEditApprove(page, { appUrl: board.url, onPage: (name) => checkLooks(page, name) });
    await link('Tests').first().click();
    await link(recorded.name).click();
    await soon(page.getByText('Approved by grace@example.com')).toBeVisible();
    await soon(page.getByLabel('Text of step 1', { exact: true })).toHaveValue(/^Sign in as ada/);
    await button(page, 'Run now').click();
    await soon(page.locator('.page-head')).toContainText(/passed.*0 model calls.*100% replayed/, { timeout: 240_000 });
    const temporal = `http://127.0.0.1:${cluster.state.ports['temporal-ui']}/namespaces/default/workflows/${runId()}`;
    await soon(link('Temporal UI')).toHaveAttribute('href', temporal);
  });

  test('labels that run into a golden set', async () => {
    await submitDialog(page, 'Add to a golden set', { 'Golden set': 'core' });
    await soon(page.getByText('0 of 5 steps reviewed')).toBeVisible();
    await page
      .getByRole('button', { name: /^Change type/ })
      .first()
      .click();
    await page.getByRole('dialog').getByRole('button', { name: 'textbox “Username”' }).click();
    await checkLooks(page, 'golden-correction');
    await button(page, 'Save the label').click();
    await soon(page.getByRole('dialog')).toBeHidden();
    await button(page, 'Mark the rest right').click();
    await soon(page.getByText('5 of 5 steps reviewed')).toBeVisible();
    const { cases } = await cluster.api('GET golden/{set}', { set: 'core' });
    expect(cases.map(({ test }) => test)).toEqual([recorded.name]);
    for (const { label } of [...cases[0].tasks, cases[0].tasks[0].actions[0]])
      expect(label).toMatchObject({ by: 'grace@example.com', atMs: expect.any(Number) });
  });

  test('lets a test be written by keyboard, points at its mistakes, and keeps it from suites until approved', async () => {
    await visit(page, 'default/tests/new');
    await page.getByLabel('Name', { exact: true }).fill('Save: with "quotes" #1');
    await page.getByLabel('Starts at').fill(shop.url);
    await button(page, 'Remove step 2').press('Enter');
    await button(page, 'Remove step 1').press('Enter');
    await soon(button(page, 'Add a goal')).toBeFocused();
    const steps = [
      ['Type', '${secret.ADA_PASSWORD}', 'Key'],
      ['Tap', 'Enter'],
      ['See', 'Welcome'],
      ['See', 'Paid'],
      ['Tap', 'Pay', '${role}'],
    ];
    for (const [kind, ...texts] of steps) {
      await button(page, 'Add an exact step').press('Enter');
      await page.keyboard.press('Shift+Tab');
      await page.locator(':focus').selectOption({ label: kind });
      for (const text of texts) {
        await page.keyboard.press('Tab');
        await page.keyboard.insertText(text);
      }
    }
    await button(page, 'Move step 4 down').press('Enter');
    await soon(button(page, 'Move step 5 down')).toBeFocused();
    await button(page, 'Save').press('Enter');
    await soon(page.getByRole('listitem').nth(3).locator('.step-problem')).toContainText('role');
    await checkLooks(page, 'editor-problem');

    await link('Runs').press('Enter');
    await soon(page.getByRole('main')).toBeFocused();
    await page.goBack();
    await page.getByLabel('in the row or card with (step 4)').fill('');
    await button(page, 'Save').press('Enter');
    await soon(page.locator('.page-head')).toContainText('Save: with "quotes" #1not approved');

    const settings = { selection: {} };
    await cluster.fetch('suites/all', { method: 'PUT', body: JSON.stringify({ settings }) });
    const { id } = await (await cluster.fetch('suites/all/runs', { method: 'POST' })).json();
    await ended(cluster, id, 240_000);
    expect((await cluster.api('GET runs/{run}/result', { run: id })).tests.map(({ name }) => name)).not.toContain(
      'Save: with "quotes" #1',
    );
    await button(page, 'Approve').press('Enter');
    await soon(page.getByText('Approved by grace@example.com')).toBeVisible();
  });

  test('follows a run live, and dismisses its bug, which feeds precision and a golden set', async () => {
    await button(page, 'Run now').click();
    await soon(
      page.getByRole('listitem').filter({ hasText: 'tap: Enter' }).locator('visible=true').first(),
    ).toBeVisible();
    await soon(page.locator('.page-head .badge')).toHaveText('failed', { timeout: 240_000 });
    await link('Bugs').click();
    await page.getByRole('table', { name: 'Bugs' }).getByRole('link').click();

    await button(page, 'Dismiss').press('Enter');
    await page.keyboard.press('Escape');
    await soon(button(page, 'Dismiss')).toBeFocused();
    await submitDialog(page, 'Dismiss', { 'Why? (optional)': 'Staging has no sync service' });
    await soon(page.locator('.page-head')).toContainText(/dismissed by grace@example.com.*no sync service/);
    const { cases } = await cluster.api('GET golden/{set}', { set: 'reviewed-bugs' });
    expect(cases[0].tasks.some(({ falseAlarm }) => falseAlarm)).toBe(true);
    await link('Overview').click();
    await soon(page.locator('.stat', { hasText: 'Bug precision' })).toContainText('0%0 of 1 reviewed');

    await link('Activity').click();
    for (const action of ['dismissed the bug', 'approved the test Save: with'])
      await soon(page.getByRole('row', { name: `grace@example.com ${action}` })).toBeVisible();
  });

  test('shows a viewer no control, refuses their changes, and ends a session on signing out', async () => {
    const viewer = await singleSignOn('lin', '/console/default/tests');
    await viewer.getByRole('link', { name: 'Save: with' }).click();
    await soon(viewer.getByLabel('Text of step 1')).toBeDisabled();
    await soon(viewer.getByRole('main').getByRole('button')).toHaveText(['Steps', 'History', 'Schedules']);

    const change = (opened, headers) =>
      opened.request.put('/v1/projects/default/heals/none', { headers, data: { decision: 'accepted' } });
    const own = { 'x-qa-console': '1' };
    expect((await change(viewer, own)).status()).toBe(403);
    expect((await change(page, own)).status()).toBe(404);
    // As another site's page would send it: with the cookie, and without the console's header.
    expect((await change(page, {})).status()).toBe(401);
    const body = JSON.stringify({ decision: 'accepted' });
    expect((await cluster.fetch('heals/none', { method: 'PUT', body, token: 'runner' })).status).toBe(403);

    const cookies = await viewer.context().cookies();
    await button(viewer, 'Sign out').click();
    await soon(viewer.getByLabel('Token')).toBeVisible();
    await viewer.context().addCookies(cookies);
    expect((await viewer.request.get('/v1/projects/default/runs', { headers: own })).status()).toBe(401);
    await viewer.getByLabel('Token').fill('no-such-token');
    await viewer.keyboard.press('Enter');
    await soon(viewer.getByRole('alert')).toHaveText('The token is unknown.');
    await viewer.close();
  });

  test('gives an admin the controls for schedules, gates, devices, accounts and secrets', async () => {
    await page.close();
    page = await newPage();
    await signIn(page, 'admin');
    const row = (name) => page.getByRole('row', { name });

    await link('Schedules').click();
    await submitDialog(page, 'New suite', {
      Name: 'nightly',
      Tags: 'recorded',
      Runs: 'At set times',
      'Cron expression': '0 3 1 1 *',
    });
    await button(page, 'Pause nightly').click();
    await soon(row('nightly')).toContainText('paused');
    await button(page, 'Resume nightly').click();
    await submitDialog(page, 'Edit nightly', { Runs: 'Every day' });
    await soon(row('nightly')).toContainText('tagged recorded1Every day');
    // With no tests to run, the gate below blocks.
    await cluster.api('PUT suites/{suite}', {
      suite: 'nightly',
      body: { settings: { selection: { tags: ['none'] } } },
    });
    await submitDialog(page, 'Add a window', { From: '2099-01-01T02:00', Until: '2099-01-01T03:00' });
    await soon(row('1 Jan 2099')).toBeVisible();
    await submitDialog(page, 'Edit limits', { 'Dollars a day': '25' });
    expect((await cluster.api('GET limits')).limits.dailyUsd).toBe(25);

    await link('Gates').click();
    await submitDialog(page, 'New gate', { Name: 'release', Suites: 'nightly' });
    await submitDialog(page, 'Edit release', { 'A healed test': 'Blocks the deploy' });
    await soon(row('Edit release')).toContainText('a healed test');
    await cluster.fetch('deploys', { method: 'POST', body: JSON.stringify({ build: 'v7' }) });
    await submitDialog(page, 'Override v7', { 'Why?': 'Checked another way' });
    await soon(row('v7')).toContainText('overridden by admin: Checked another way');

    await link('Devices').click();
    await page
      .getByRole('button', { name: /^Drain/ })
      .first()
      .click();
    await page.getByRole('button', { name: /^Put back/ }).click();
    await submitDialog(page, 'Enrol a host', { Name: 'desk', Owner: 'Lin' });
    await soon(page.locator('.command')).toContainText('qa-agent lend');
    await submitDialog(page, 'Revoke desk');
    await soon(row('desk')).toBeHidden();

    await link('Accounts').click();
    await submitDialog(page, 'Add a secret', { Name: 'BOB_PASSWORD', Value: 'never-shown-7f3a' });
    await submitDialog(page, 'Add an account', {
      Persona: 'member',
      Name: 'bob',
      'Signs in as': 'bob',
      'Secret with its password': 'BOB_PASSWORD',
    });
    await soon(row('Remove bob').first()).toContainText('free');
    await link('Activity').click();
    await soon(row('BOB_PASSWORD')).toContainText('admin');
    await soon(page.locator('body')).not.toContainText('never-shown-7f3a');
  });
});
