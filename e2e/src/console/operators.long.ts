// Figures, reviews and forms say what is so, and a change is made once, to the version that it began from.
import { describe, expect, test } from 'vitest';
import { canRunCluster } from '../cluster/cluster.ts';
import { ended } from '../cluster/shop.ts';
import { serve } from '../harness/site.ts';
import { button, checkLooks, photograph, soon, submitDialog } from './browser.ts';
import { shareConsole } from './shared-console.ts';

const plain = { url: 'http://127.0.0.1/', steps: [{ see: 'Home' }] };

describe.skipIf(!canRunCluster)('an operator', () => {
  const ui = shareConsole('admin');
  const { show, store, edit, field } = ui;
  const api = (...args) => ui.cluster.api(...args);
  const press = (name) => button(ui.page, name).click();
  const row = (name) => ui.page.getByRole('row', { name });
  const dialog = () => ui.page.getByRole('dialog');
  const submit = () => dialog().locator('[type=submit]').click();
  const putSuite = (suite, settings) => api('PUT suites/{suite}', { suite, body: { settings } });
  const recorded = async (action) => (await api('GET activity')).entries.filter((entry) => entry.action === action);
  const runId = () => decodeURIComponent(/runs\/([^?]+)/.exec(ui.page.url())[1]);

  /** An ended run with these results, which the gateway then digests. */
  async function seedRun(name, request, tests) {
    const [id, asked] = [`default.${name}`, JSON.stringify({ project: 'default', trigger: 'api', ...request })];
    const results = tests.map(
      (one, at) => `('${id}', ${at}, '${one.name}', lower('${one.verdict}'), '${JSON.stringify(one)}')`,
    );
    await ui.cluster.sql(`
      insert into runs (id, project, request, state, verdict, ended_at)
        values ('${id}', 'default', '${asked}', 'ended', lower('${tests[0].verdict}'), now());
      insert into run_tests (run_id, position, name, verdict, result) values ${results}`);
    await expect
      .poll(() => ui.cluster.sql(`select from runs where id = '${id}' and digested`), { timeout: 60_000 })
      .toHaveLength(1);
    return id;
  }

  test('sees under Not passing a test that fails in one locale, and no former test or exploration', async () => {
    const [deleted, renamed] = [await store('Deleted', plain), await store('Before', plain)];
    await seedRun(
      'red',
      {},
      ['Deleted', 'Before', 'Sent along'].map((name) => ({ name, verdict: 'FAILED' })),
    );
    const inLocales = ['PASSED', 'FAILED', 'PASSED'].map((verdict, at) => ({
      name: 'In three',
      variant: `${at}`,
      verdict,
    }));
    await seedRun('locales', {}, inLocales);
    await seedRun('explored', {}, [{ name: 'Explore', verdict: 'FAILED', exploration: {} }]);
    await edit(renamed.id, 'Before', 'After');
    await show(`tests/${deleted.id}`);
    await submitDialog(ui.page, 'Delete');
    await press('Not passing');
    await soon(ui.page.getByRole('table').getByRole('link')).toHaveText(['After', 'In three', 'Sent along']);
    await show('');
    await soon(ui.page.locator('.stat', { hasText: 'Pass rate' })).toContainText(/33(\.3)?%Of 6 results/);
  });

  test('sees a pass on a retry as flaky, and finds a run by any part of its names', async () => {
    const failed = { name: 'Pay by card', verdict: 'FAILED', reason: 'it timed out', startedAtMs: 1 };
    const passed = { name: 'Pay by card', verdict: 'PASSED', startedAtMs: 2, otherAttempts: [failed] };
    const id = await seedRun('retried', { suite: 'nightly-checkout', build: 'release-2.14' }, [passed]);
    await show('runs');
    for (const part of ['CHECKOUT', 'by car', '2.14']) {
      await field('Suite, test or build').fill('nothing%');
      await soon(ui.page.getByText('No run fits')).toBeVisible();
      await field('Suite, test or build').fill(part);
      await soon(ui.page.getByRole('table').getByRole('link')).toHaveText(['nightly-checkout']);
    }
    await soon(row('nightly-checkout')).toContainText('1 passed1 flaky');
    await photograph(ui.page, 'runs-flaky');
    await show(`runs/${id}`);
    await soon(ui.page.locator('.page-head')).toContainText('passedflaky');
    await soon(ui.page.getByText('it timed out')).toBeVisible();
    await checkLooks(ui.page, 'run-flaky');
    await show('tests/named?name=Pay by card');
    await soon(ui.page.getByRole('table')).toContainText('flaky');
  });

  test('starts one run however a button is pressed, which is queued while it has no device', async () => {
    const { devices } = await api('GET /v1/devices');
    const drain = (drained) =>
      Promise.all(devices.map(({ id }) => api('POST /v1/devices/drain', { body: { name: id, drained } })));
    const count = async () => (await api('GET runs')).runs.length;
    const [{ id }, before] = [await store('Waits', plain), await count()];
    for (const _ of [1, 2]) await drain(true);
    try {
      expect(await recorded('drained')).toHaveLength(devices.length);
      await show(`tests/${id}`);
      await soon(ui.page.locator('.save-bar')).toBeVisible();
      // The first request arrives, and its answer is lost.
      await ui.page.route('**/runs', (route) => route.fetch().then(() => route.abort()), { times: 1 });
      await press('Run now');
      await soon(ui.page.locator('.toast')).toContainText('cannot be reached');
      const [toast, bar] = await Promise.all(['.toast', '.save-bar'].map((it) => ui.page.locator(it).boundingBox()));
      expect(toast.y + toast.height).toBeLessThan(bar.y);
      await button(ui.page, 'Run now').dblclick();
      await expect.poll(async () => (await api('GET /v1/devices')).waiting, { timeout: 90_000 }).toBe(1);
      await soon(ui.page.getByText('Waiting for a device')).toBeVisible();
      const first = runId();
      await ui.page.reload();
      await soon(ui.page.getByText('Waiting for a device')).toBeVisible();
      await soon(ui.page.locator('.page-head .badge')).toHaveText('queued');
      expect((await api('GET run-lines')).runs[0]).toMatchObject({ id: first, status: 'queued' });
      expect(await count()).toBe(before + 1);

      await submitDialog(ui.page, 'Stop');
      await button(ui.page, 'Rerun what did not pass').evaluate((element) => [element.click(), element.click()]);
      await soon(ui.page.getByText('A rerun')).toBeVisible();
      await api('POST runs/{run}/cancel', { run: runId() });
      await ended(ui.cluster, runId());
      await api('POST runs/{run}/cancel', { run: runId() });
      expect(await count()).toBe(before + 2);
      await show('activity');
      await soon(row('stopped the run')).toHaveCount(2);
      await soon(row(`reran ${first} as`)).toHaveCount(1);

      await show(`tests/${id}`);
      await press('Try it');
      await expect.poll(async () => (await api('GET /v1/devices')).waiting, { timeout: 90_000 }).toBe(1);
      await soon(ui.page.locator('.save-bar')).toContainText('The trial waits for a device');
      const [{ id: run }] = (await api('GET runs')).runs;
      await api('POST runs/{run}/cancel', { run });
      await ended(ui.cluster, run);
      await expect(api('POST runs/{run}/accept', { run, body: { position: 0 } })).rejects.toThrow(
        'leaves memory alone',
      );
    } finally {
      await drain(false);
    }
  });

  test("goes between a bug and its test, and the bug's golden case follows each decision", async () => {
    const { url } = await serve({
      '/': `<h1>Marmalade shop</h1><button onclick="fetch('/pay', { method: 'POST' })">Pay</button>`,
      '/pay': (_, response) => void response.writeHead(500).end(),
    });
    await store('A missing text', { url, tags: ['shop'], steps: [{ see: 'Jam', timeout: '1s' }] });
    await store('B pays', { url, tags: ['shop'], steps: [{ tap: 'Pay' }] });
    await putSuite('shop', { selection: { tags: ['shop'] } });
    const { id } = await ended(ui.cluster, (await api('POST suites/{suite}/runs', { suite: 'shop' })).id, 240_000);
    await show(`runs/${id}?test=0`);
    await soon(ui.page.locator('.steps')).toContainText('Marmalade');
    expect((await ui.page.locator('.steps').innerText()).match(/Marmalade/g)).toHaveLength(1);
    await photograph(ui.page, 'run-failed-check');

    await show(`runs/${id}?test=1&view=video`);
    const video = ui.page.getByRole('img', { name: 'Video of the replay' });
    await soon.poll(() => video.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
    await press('Timeline');
    await photograph(ui.page, 'run-bug');
    await ui.page.getByRole('link', { name: 'Review the bug' }).click();
    async function labels() {
      const { cases } = await api('GET golden/{set}', { set: 'reviewed-bugs' });
      return cases.flatMap(({ tasks }) =>
        tasks.flatMap((task) => ['shouldFail', 'falseAlarm'].filter((key) => task[key])),
      );
    }
    for (const [decision, set, label] of [
      ['Dismiss', 'reviewed-bugs', 'falseAlarm'],
      ['Confirm', 'reviewed-bugs', 'shouldFail'],
      ['Dismiss', '', 'falseAlarm'],
    ]) {
      await submitDialog(ui.page, decision, { 'Golden set': set });
      await soon(ui.page.locator('.page-head')).toContainText(`${decision.toLowerCase()}ed by admin`);
      expect(await labels()).toEqual([label]);
    }
    await ui.page.getByRole('table', { name: 'Sightings' }).getByRole('link').click();
    await soon(ui.page.getByRole('heading', { name: 'B pays' })).toBeVisible();

    await press('Add to a golden set');
    await field('Golden set').fill('reviewed-bugs');
    await submit();
    await soon(dialog().getByRole('alert')).toContainText('Nothing was added, because reviewed-bugs has this test');
    await press('Cancel');
    await show(`runs/${await seedRun('empty', {}, [{ name: 'Never began', verdict: 'INCONCLUSIVE' }])}`);
    await soon(ui.page.getByRole('heading', { name: 'Never began', level: 1 })).toBeVisible();
    await press('Add to a golden set');
    await submit();
    await soon(dialog().getByRole('alert')).toContainText('none of its steps passed or failed');
    expect(await recorded('added a run to the golden set')).toEqual([]);
  });

  test('accepts a visual bug, which the next run does not report', async () => {
    const shop = (style) => `<style>body { font: 16px sans-serif } td { width: 140px } ${style}</style>
      <h1>Corner shop</h1><table><tr><td>Blue kettle<td><span>$24.00</span></table>`;
    const site = await serve(shop(''));
    const { id } = await store('Looks', { url: site.url, steps: [{ see: 'Corner shop' }] });
    async function foundByARun() {
      const { id: run, verdict } = await ended(ui.cluster, (await api('POST tests/{id}/runs', { id })).id, 240_000);
      const [{ bugs = [], suspicions = [] }] = (await api('GET runs/{run}/result', { run })).tests;
      expect(verdict).toBe('passed');
      return [...bugs, ...suspicions];
    }
    expect(await foundByARun()).toEqual([]);
    const precision = async () => (await api('GET overview')).precision;
    const before = await precision();
    site.pages['/'] = shop('span { position: relative; left: -130px }');
    const [bug] = await foundByARun();
    await show(`bugs/${bug.id}`);
    await soon(ui.page.getByRole('heading', { level: 1 })).toHaveText('Text "Blue kettle" overlaps text "$24.00"');
    await checkLooks(ui.page, 'bug-visual');
    await submitDialog(ui.page, 'Accept');
    await soon(ui.page.locator('.page-head')).toContainText('accepted by admin');
    expect(await recorded('accepted the bug')).toHaveLength(1);
    expect(await precision()).toEqual(before);
    expect(await foundByARun()).toEqual([]);
  });

  test('decides on a suspected bug, which counts in precision once it is reported', async () => {
    const record = (confirmed) => JSON.stringify({ version: 1, bug: { id: 'b1', title: 'Odd' }, confirmed });
    await ui.cluster.sql(
      `delete from bug_rulings; insert into bugs (project, key, record) values ('default', 'b1', '${record(false)}')`,
    );
    await show('bugs/b1');
    await submitDialog(ui.page, 'Confirm', { 'Golden set': '' });
    await soon(ui.page.getByText('counts in precision once it is reported')).toBeVisible();
    await ui.cluster.sql(`update bugs set record = '${record(true)}' where key = 'b1'`);
    await show('bugs');
    await soon(ui.page.locator('.stat', { hasText: 'Bug precision' })).toContainText('100%1 of 1');
  });

  test('overwrites no secret by adding one, and gives an account only a secret that exists', async () => {
    await show('accounts');
    await submitDialog(ui.page, 'Add a secret', { Name: 'KEY', Value: 'the-first-value' });
    const before = await api('GET secrets');
    await press('Add a secret');
    await field('Name').fill('KEY');
    await field('Value').fill('the-second-value');
    await submit();
    await soon(dialog().getByRole('alert')).toHaveText('There is a secret of that name already.');
    expect(await api('GET secrets')).toEqual(before);
    await press('Cancel');

    await press('Add an account');
    await soon(field('Secret with its password').locator('option')).toHaveText(['Choose one', 'KEY']);
    await submit();
    await soon(dialog().getByRole('alert')).toHaveText(Array(4).fill('Cannot be empty.'));
    await checkLooks(ui.page, 'account-form');
    await press('Cancel');
    // As an earlier version let it be stored.
    await api('PUT accounts/{persona}', {
      persona: 'member',
      body: { accounts: [{ name: 'ada', vars: { password: '${secret.hunter2}', key: '${secret.KEY}' } }] },
    });
    const bob = { Persona: 'member', Name: 'bob', 'Signs in as': 'bob', 'Secret with its password': 'KEY' };
    await submitDialog(ui.page, 'Add an account', bob);
    expect((await recorded('stored the accounts of'))[0].detail).toBe('accounts: ada → ada, bob');
    await soon(ui.page.getByRole('table', { name: 'Accounts' }).locator('.badge')).toHaveText([
      'lacks a secret',
      'free',
    ]);
    const shown = await (await ui.cluster.fetch('accounts', { token: 'viewer' })).json();
    expect(shown.pools[0].accounts.map(({ vars }) => vars.password)).toEqual(['${secret.NOT_SET}', '${secret.KEY}']);
  });

  test("sees a suite's tests and next run, and is stopped at a tag that no test has", async () => {
    await store('Tagged', { ...plain, tags: ['Yearly'] });
    await store('Skipped', { ...plain, tags: ['Yearly'], skip: 'not yet' });
    await show('schedules');
    await press('New suite');
    await field('Name').fill('New Year');
    await submit();
    await soon(dialog().getByRole('alert')).toHaveText('Must be lower-case letters, digits and hyphens.');
    await field('Name').fill('new-year');
    await field('Tags').fill('yearyl');
    await field('Runs').selectOption('cron');
    await field('Cron expression').fill('at three');
    await submit();
    await soon(dialog().getByRole('alert')).toHaveText('No test has the tag “yearyl”.');
    await photograph(ui.page, 'suite-form');
    await field('Tags').fill('yearly');
    await soon(dialog()).toContainText('This chooses 1 approved test, besides 1 muted or skipped');
    await submit();
    await soon(dialog().getByRole('alert')).toContainText('Must be five parts');
    await field('Cron expression').fill('0 12 15 6 *');
    await submit();
    await soon(row('new-year').getByRole('cell')).toContainText(['new-year', '1', '(UTC)', /1[56] Jun 20/]);
    await checkLooks(ui.page, 'schedules-next');
    await press('Pause new-year');
    await soon(row('new-year')).not.toContainText('Jun');
  });

  test('keeps a form through Escape and the removal of its row, and drops nothing in silence', async () => {
    const spend = () => field('Most to spend on models in one run, in dollars');
    await putSuite('fleeting', { selection: {} });
    await show('schedules');
    await press('Edit fleeting');
    await spend().fill('0');
    await submit();
    await soon(spend()).toHaveAccessibleDescription('Must be above 0, or empty for no limit.');
    await spend().fill('5');
    await ui.page.keyboard.press('Escape');
    await soon(dialog()).toContainText('Press Escape again');

    await api('DELETE suites/{suite}', { suite: 'fleeting' });
    const saving = await ui.hold('PUT', '**/suites/fleeting');
    await submit();
    await saving.arrived;
    await spend().press('1');
    saving.release();
    await soon(dialog()).toContainText('removed from the list meanwhile');
    await soon(spend()).toHaveValue('5');
    await photograph(ui.page, 'suite-removed');
    await press('Cancel');
    await soon(row('fleeting')).toBeHidden();
  });

  test("sees each result's row, the worst as the latest, and trouble outside the languages", async () => {
    const { id } = await store('Rows', plain);
    const inRow = (number, label, verdict) => ({ name: 'Rows', verdict, row: { number, label } });
    const greeting = { name: 'Greeting', verdict: 'PASSED', locale: 'de', sourceLocale: 'en', variant: 'de' };
    const run = await seedRun('rows', {}, [inRow(1, 'Eggs', 'INCONCLUSIVE'), inRow(2, 'Tea', 'PASSED'), greeting]);
    await show(`tests/${id}`);
    await press('History');
    await soon(row(/row \d/)).toContainText(['row 1: Eggs', 'row 2: Tea']);
    await show(`runs/${run}`);
    await soon(ui.page.getByRole('heading', { name: 'Rows (row 1: Eggs)' })).toBeVisible();
  });

  test('edits a gate beside someone else, and Activity has only what took effect', async () => {
    await putSuite('none', { selection: { tags: ['none'] } });
    await show('gates');
    await press('New gate');
    await field('Name').fill('release');
    await field('Suites').fill('none, Smoke Tests');
    await field('Build URL').fill('/version');
    await submit();
    await soon(field('Suites')).toHaveAccessibleDescription('Must be lower-case letters, digits and hyphens.');
    await checkLooks(ui.page, 'gate-form');
    await field('Suites').fill('none');
    await submit();

    await press('Edit release');
    await field('Deadline, in minutes').fill('10');
    const stored = async () => (await api('GET gates')).gates.release;
    await api('PUT gates/{gate}', { gate: 'release', body: { ...(await stored()), environments: ['staging'] } });
    await submit();
    await soon(dialog().getByRole('alert')).toContainText('Someone has changed this meanwhile');
    await soon(field('Environments')).toHaveValue('staging');
    await submit();
    await soon(dialog()).toBeHidden();
    expect(await stored()).toMatchObject({ environments: ['staging'], deadlineSeconds: 600, buildUrl: '/version' });

    const [{ id }] = (await api('POST deploys', { body: { build: 'v7', environment: 'staging' } })).checks;
    for (const reason of ['First', 'Again']) await api('POST checks/{id}/override', { id, body: { reason } });
    await ui.cluster.sql(`insert into incidents (id, project, place, kind, title, target, reason, owners, run_id, resolved_at)
      values ('i', 'default', 'p', 'app', 'Over', '', '', '{}', '', now())`);
    await api('POST incidents/{id}/resolve', { id: 'i' });
    await soon(row('v7')).toContainText(/overridden by admin: First.*not verified/s);
    await ui.cluster.sql(`update gate_checks set build_checked = true`);
    await soon(row('v7').getByText('verified', { exact: true })).toBeAttached();
    await photograph(ui.page, 'gates-verified');
    const [ofGate] = (await api('GET checks/{id}', { id })).runs;
    await show(`runs/${ofGate}`);
    await soon(ui.page.getByRole('link', { name: 'The gate release' }).locator('..')).toContainText('overridden');
    await checkLooks(ui.page, 'run-of-a-gate');
    await show('activity');
    await soon(row('set the gate').first()).toContainText('deadline seconds: 1800 → 600');
    await soon(row('overrode the gate')).toHaveText([/First/]);
    await soon(row('resolved the incident')).toHaveCount(0);
    await checkLooks(ui.page, 'activity-changes');
  });
});
