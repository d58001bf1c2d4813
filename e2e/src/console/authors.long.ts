// The editor and the recorder lose nothing, and say what is so, while someone else works beside the author.
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { canRunCluster } from '../cluster/cluster.ts';
import { ended } from '../cluster/shop.ts';
import { Project } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { button, checkLooks, photograph, soon, submitDialog } from './browser.ts';
import { watchFrames } from './record-edit-approve.ts';
import { shareConsole } from './shared-console.ts';

const notes = `<h1>Notes</h1><button onclick="$('p').textContent = 'Kept'">Keep</button><p></p>`;
const three = { url: 'http://127.0.0.1/', steps: [{ tap: 'One' }, { tap: 'Two' }, { see: 'Three' }] };
const cv = { name: 'my cv.txt', mimeType: 'text/plain', buffer: Buffer.from('Ada Lovelace') };
const uploader = `<label>CV <input type="file" onchange="files[0].text().then((text) => $('p').textContent = files[0].name + ': ' + text)"></label><p></p>`;

describe.skipIf(!canRunCluster)('an author', () => {
  const ui = shareConsole('author');
  const { show, store, edit, sourceOf, field, hold } = ui;
  const api = (...args) => ui.cluster.api(...args);
  const press = (name) => button(ui.page, name).click();
  const bar = () => ui.page.locator('.save-bar');
  const stepsOf = async (id) => parse(await sourceOf(id)).steps;
  const secretNames = async () => (await api('GET secrets')).secrets.map(({ name }) => name);
  const run = async (id) => ended(ui.cluster, (await api('POST tests/{id}/runs', { id })).id, 200_000);

  describe('in the editor', () => {
    test('keeps what is typed during a save, of a new test too', async () => {
      await show('tests/new');
      await field('Name').fill('Typed on');
      await field('Starts at').fill(three.url);
      await field('Text of step 1').fill('Keep a note');
      await field('Text of step 2').fill('It is kept');
      for (const owner of ['first', 'second']) {
        const saving = await hold('PUT', '**/tests');
        await press('Save');
        await saving.arrived;
        await field('Owner').fill(owner);
        saving.release();
        await soon(ui.page.locator('.page-head')).toContainText('Typed on');
        await soon(button(ui.page, 'Save')).not.toHaveAttribute('aria-disabled');
        await soon(field('Owner')).toHaveValue(owner);
        await soon(bar()).toContainText('Not saved yet');
      }
      await press('Save');
      await soon(button(ui.page, 'Discard')).toBeHidden();
      expect((await api('GET tests')).tests).toMatchObject([{ name: 'Typed on', owner: 'second' }]);
    });

    test('is told of a trial only while its steps stand, and the trial is no result', async () => {
      const { url } = await serve(notes);
      const { id } = await store('Tried', { url, steps: [{ see: 'Absent' }] });
      await show(`tests/${id}`);
      await field('Text of step 1').fill('Notes');
      await press('Try it');
      await soon(bar()).toContainText('The trial passed. Not saved yet', { timeout: 200_000 });
      await field('Text of step 1').fill('Other');
      await soon(bar()).toContainText('These steps have not been tried');

      await expect.poll(() => ui.cluster.sql('select from runs where not digested'), { timeout: 60_000 }).toEqual([]);
      await show('tests');
      await soon(ui.page.getByRole('row', { name: 'Tried' })).toContainText(/unsaved edits.*Not run yet/);
      await show('runs');
      await soon(ui.page.getByRole('row', { name: 'Tried' })).toContainText('A trial');
      await show('');
      await soon(ui.page.getByText('No test has run')).toBeVisible();
    });

    test('is asked before Run now or Approve leaves out unsaved edits, whose problems cover nothing', async () => {
      const { id } = await store('Asked', three);
      await edit(id, 'One', 'Uno');
      await show(`tests/${id}`);
      await field('Text of step 2').fill('${unknown}');
      await press('Save');
      await soon(bar().getByRole('alert')).toContainText('Mend the problems');
      await soon(ui.page.locator('.toast')).toBeHidden();
      await checkLooks(ui.page, 'editor-not-saved');

      await press('History');
      await press('Run now');
      await soon(button(ui.page, 'Run the saved version')).toBeVisible();
      await press('Cancel');
      await press('Approve');
      await soon(ui.page.getByRole('dialog')).toContainText('You have unsaved edits');
      await photograph(ui.page, 'editor-asks');
      expect(await api('GET tests/{id}', { id })).toMatchObject({ approved: false });
      await press('Approve the saved version');
      await press('Steps');
      await soon(field('Text of step 2')).toHaveValue('${unknown}');
    });

    test('is asked about the old steps of a goal that was reworded', async () => {
      const via = [{ tap: 'Save', in: 'Backend engineer' }];
      const { id } = await store('Reworded', { ...three, steps: [{ do: 'Save the Backend engineer job', via }] });
      await show(`tests/${id}`);
      await field('Text of step 1').fill('Save the Data analyst job');
      await press('Save');
      const question = ui.page.getByRole('dialog');
      await soon(question).toContainText('tap: Save, in: Backend engineer');
      await question.getByLabel('Drop them').check();
      await button(question, 'Save').click();
      await soon(button(ui.page, 'Discard')).toBeHidden();
      expect(await stepsOf(id)).toEqual([{ do: 'Save the Data analyst job' }]);
    });

    test('finds a draft again after the session has ended, and the next person does not', async () => {
      const { id } = await store('Private', three);
      async function switchTo(token) {
        await ui.page.context().clearCookies();
        await ui.page.reload();
        await field('Token').fill(token);
        await ui.page.keyboard.press('Enter');
      }
      await show(`tests/${id}`);
      await field('Text of step 1').fill('Half a thought');
      await soon(bar()).toContainText('Not saved yet');
      await switchTo('admin');
      await soon(field('Text of step 1')).toHaveValue('One');
      await switchTo('author');
      await soon(field('Text of step 1')).toHaveValue('Half a thought');
      await submitDialog(ui.page, 'Sign out');
      await soon(field('Token')).toBeVisible();
      expect(await ui.page.evaluate(() => sessionStorage.length)).toBe(0);
    });

    test("combines edits with someone else's, and saves them though the test was deleted", async () => {
      const { id } = await store('Shared', three);
      await show(`tests/${id}`);
      await field('Text of step 1').fill('Mine');
      await edit(id, 'Two', 'Theirs');
      await press('Save');
      await soon(ui.page.locator('.conflict')).toContainText(/admin has saved.*− tap: Two.*\+ tap: Theirs/s);
      await checkLooks(ui.page, 'editor-conflict');
      await press('Combine both');
      await soon(bar()).toContainText('Not saved yet');
      await press('Save');
      await soon(button(ui.page, 'Discard')).toBeHidden();
      expect(await stepsOf(id)).toEqual([{ tap: 'Mine' }, { tap: 'Theirs' }, { see: 'Three' }]);

      await field('Text of step 3').fill('Rescued');
      await api('DELETE tests/{id}', { id, query: { revision: (await api('GET tests/{id}', { id })).revision } });
      await press('Save');
      await soon(ui.page.getByText('Someone has deleted this test')).toBeVisible();
      await press('Save');
      await soon(ui.page.getByText('Saved by author')).toBeVisible();
      expect(await sourceOf(ui.page.url().split('/').at(-1))).toContain('see: Rescued');
    });

    test('renames a test, which keeps its memory, mute and history', async () => {
      const { url } = await serve(notes);
      const { id } = await store('Old name', {
        url,
        steps: [{ do: 'Keep it', via: [{ tap: 'Keep' }] }, { see: 'Kept' }],
      });
      expect(await run(id)).toMatchObject({ verdict: 'passed' });
      await show(`tests/${id}`);
      await submitDialog(ui.page, 'Mute', { 'Why?': 'For now' });
      await field('Name').fill('New name');
      await press('Save and approve');
      await soon(ui.page.locator('.page-head')).toContainText('New namemuted');
      await press('History');
      await soon(ui.page.getByRole('img', { name: '1 of the last 1 passed' })).toBeVisible();
      const { memories } = await api('GET memory');
      expect(memories.map(({ memory }) => memory.key.test)).toEqual(['New name']);
      const [{ steps }] = (await api('GET runs/{run}/result', { run: (await run(id)).id })).tests;
      expect(steps.find(({ text }) => text === 'do: Keep it').actions[0].source).toBe('MEMORY');
      await show('activity');
      await soon(ui.page.getByRole('row', { name: 'approved the test New name' })).toContainText(
        'name: Old name → New name',
      );
    });

    test('writes an upload, a request, a mock, a business check and events', async () => {
      const received = [];
      const site = await serve({
        '/': `${uploader}<script>fetch('/plan').then((reply) => reply.json()).then(({ plan }) => document.body.append(plan))</script>`,
        '/reset': async (request) => `${received.push(JSON.parse((await request.toArray()).join('')))}`,
      });
      const project = new Project({
        'pushed.qa.yaml': `url: ${site.url}\nsteps:\n  - run: checks/fine.ts\n`,
        'checks/fine.ts': 'export default (): void => {};',
      });
      project.env = ui.cluster.clientEnv;
      const pushed = await project.command('push', '--yes', '--repository', 'app', '--server', ui.cluster.url);
      expect(pushed).toMatchObject({ code: 0 });

      const { id } = await store('Engineered', { url: site.url, steps: ['back'] });
      await show(`tests/${id}`);
      await press('Remove step 1');
      const steps = [
        ['Send a request', 'POST /reset', { 'with the JSON': '{ "count": 2' }],
        ['Mock a reply', 'GET /plan', { 'with the JSON': 'plan: Gold' }],
        ['Reload'],
        ['Upload', '', { 'into the field': 'CV' }],
        ['See', 'my cv.txt: Ada Lovelace'],
        ['See', 'Gold'],
        ['Run a check', 'checks/fine.ts'],
      ];
      async function add(step, [kind, text, fields = {}]) {
        await press('Add an exact step');
        await field(`Kind of ${step}`).selectOption({ label: kind });
        if (text) await field(`Text of ${step}`).fill(text);
        for (const [label, value] of Object.entries(fields)) await field(`${label} (${step})`).fill(value);
      }
      for (const [at, step] of steps.entries()) await add(`step ${at + 1}`, step);
      await field('File of step 4').setInputFiles(cv);
      await press('Save');
      await soon(ui.page.locator('.step-problem')).toContainText(['"json" cannot be read']);
      await field('with the JSON (step 1)').fill('{ "count": 2 }');
      await soon(ui.page.locator('#business-checks option')).toHaveAttribute('value', 'checks/fine.ts');
      await press('Save');
      await soon(button(ui.page, 'Discard')).toBeHidden();
      const { tests } = await api('GET runs/{run}/result', { run: (await run(id)).id });
      expect([tests[0].reason, tests[0].verdict, received]).toEqual([undefined, 'PASSED', [{ count: 2 }]]);

      await add('step 8', ['Expect events', 'opened\n{ name: saved, count: 1 }']);
      await checkLooks(ui.page, 'editor-engineers');
      await press('Save');
      await soon(button(ui.page, 'Discard')).toBeHidden();
      expect((await stepsOf(id)).at(-1)).toEqual({ events: [{ name: 'opened' }, { name: 'saved', count: 1 }] });
    });
  });

  describe('in the recorder', () => {
    const studio = (method, body) => api(`POST recorder/${method}`, { body });
    async function write(label, text) {
      await field(label).fill(text);
      await ui.page.keyboard.press('Enter');
    }
    async function seed(id, name, more = {}) {
      const events = ['One', 'Two', 'Three'].map((label) => {
        const action = { kind: 'TAP', element: { label } };
        return { description: `tap ${label}`, exact: action, acted: { action } };
      });
      const plan = { name, steps: events.map((_, at) => ({ events: [at] })) };
      const about = { version: 1, id, state: 'DRAFT_IN_REVIEW', url: three.url, recordedBy: 'author', worded: true };
      const draft = JSON.stringify({ ...about, events, plan, ...more });
      await ui.cluster.sql(`insert into recordings values ('default', '${id}', '${draft}', true)`);
      await show(`record/${id}`);
    }

    test('undoes only their own edit, and a reworded instruction is in the approved test', async () => {
      const id = 'a'.repeat(16);
      const stored = async () => (await studio('getDraft', { id })).draft;
      async function editAsAdmin(fields) {
        const { revision, plan } = await stored();
        await studio('editDraft', { id, revision, plan: { ...plan, ...fields } });
      }
      await seed(id, 'First');
      await press('Delete step 3');
      await expect.poll(stored, { timeout: 60_000 }).toMatchObject({ revision: 1 });
      await editAsAdmin({ name: 'Second' });
      await press('Undo');
      await soon(field('Name of the test')).toHaveValue('Second');
      expect((await stored()).plan).toMatchObject({ name: 'Second', steps: { length: 3 } });

      await write('Name of the test', 'Third');
      await expect.poll(stored, { timeout: 60_000 }).toMatchObject({ plan: { name: 'Third' } });
      await editAsAdmin({ name: 'Reviewed' });
      await press('Undo');
      await soon(ui.page.locator('.toast')).toContainText('That was not undone');
      await soon(field('Name of the test')).toHaveValue('Reviewed');

      await field('Instruction 2.1').fill('Open the second tab');
      await press('Approve');
      await ui.page.getByRole('link', { name: 'Open the test' }).click();
      await soon(field('Note on step 2')).toHaveValue('Open the second tab');
      await photograph(ui.page, 'editor-note');
    });

    test("loses nothing to a double click or the Back button, and learns of another's approval", async () => {
      const id = 'c'.repeat(16);
      const stored = async () => (await studio('getDraft', { id })).draft;
      await show('record');
      await seed(id, 'Clumsy');
      await button(ui.page, 'Delete step 1').dblclick({ delay: 50 });
      await field('Goal of step 1').fill('Half a goal');
      await ui.page.goBack();
      await expect
        .poll(async () => (await stored()).plan.steps, { timeout: 60_000 })
        .toEqual([{ goal: 'Half a goal', events: [1] }, { events: [2] }]);

      await ui.page.goForward();
      await soon(field('Goal of step 1')).toHaveValue('Half a goal');
      await field('Goal of step 1').fill('Another goal');
      await ui.page.goBack();
      const firstStep = async () => (await stored()).plan.steps[0];
      await expect.poll(firstStep, { timeout: 60_000 }).toEqual({ goal: 'Another goal', events: [1], dropsPath: true });
      await ui.page.goForward();
      await press('Keep the actions');
      await expect.poll(firstStep, { timeout: 60_000 }).toEqual({ goal: 'Another goal', events: [1] });

      await field('Instruction 2.1').fill('Too late');
      await studio('approveDraft', { id, revision: (await stored()).revision });
      await ui.page.keyboard.press('Tab');
      await soon(ui.page.locator('.toast')).toContainText('That edit was not saved. The test was approved by admin');
      await ui.page.getByRole('link', { name: 'Open the test' }).click();
    });

    test('discards a recording, and the secret that a test uses stays', async () => {
      for (const name of ['USED', 'UNUSED'])
        await api('PUT secrets/{name}', { name, body: { value: `${name}-value` } });
      await store('Uses it', { ...three, steps: [{ type: '${secret.USED}', into: 'Password' }] });
      await seed('b'.repeat(16), 'Unwanted', { secretNames: ['USED', 'UNUSED'] });
      await submitDialog(ui.page, 'Discard');
      expect(await secretNames()).toEqual(['USED']);
    });

    test("cannot end or discard another's live recording", async () => {
      const { id } = (await studio('startDraft', { url: (await serve(notes)).url })).draft;
      await show(`record/${id}`);
      await press('Discard');
      await studio('watchDraft', { id });
      await button(ui.page.getByRole('dialog'), 'Discard').click();
      await soon(ui.page.getByRole('alert')).toContainText('still recording');
      await photograph(ui.page, 'record-anothers');
      const finishing = { method: 'POST', body: JSON.stringify({ id }), token: 'author' };
      expect((await ui.cluster.fetch('recorder/finishDraft', finishing)).status).toBe(403);
      expect((await studio('getDraft', { id })).draft.state).toBe('DRAFT_RECORDING');
      await studio('discardDraft', { id });
    });

    test("records an upload and a prompt's default answer, and renames the secret", async () => {
      const site = await serve(`${uploader}<label>Password <input type="password"></label>
        <button onclick="hit($('[type=password]').value + ' ' + prompt('Call it?', 'Untitled') + ' ' + $('p').textContent)">Send</button>`);
      const click = watchFrames(ui.page);
      await show('record');
      await field('Address to start from').fill(site.url);
      await press('Start recording');
      await click('CV');
      await field('File').setInputFiles(cv);
      await photograph(ui.page, 'record-upload');
      await press('Upload');
      await soon(ui.page.getByRole('list', { name: 'Recorded so far' })).toContainText('upload');
      await click('Password');
      await ui.page.keyboard.type('tea-and-cake-1843');
      await click('Send');
      await soon(field('Answer')).toHaveValue('Untitled');
      await press('Accept');
      await expect.poll(() => site.hits, { timeout: 60_000 }).toHaveLength(1);
      await press('Finish and review');

      await soon(ui.page.getByText('No model is set')).toBeVisible();
      await write('Goal of step 1', 'Attach the CV');
      await write('The secret to use for PASSWORD', 'ADA_PASSWORD');
      await press('Try it');
      await soon(ui.page.getByText(/^The trial (passed|did not)/).locator('..')).toContainText('The trial passed');
      await photograph(ui.page, 'review-upload');
      await press('Approve');
      await ui.page.getByRole('link', { name: 'Open the test' }).click();
      await soon(field('Text of step 1')).toHaveValue('Attach the CV');
      expect((await secretNames()).filter((name) => name.includes('PASSWORD'))).toEqual(['ADA_PASSWORD']);
      expect(await run(ui.page.url().split('/').at(-1))).toMatchObject({ verdict: 'passed' });
      expect(site.hits).toEqual(Array(3).fill('tea-and-cake-1843 Untitled my cv.txt: Ada Lovelace'));
    });
  });
});
