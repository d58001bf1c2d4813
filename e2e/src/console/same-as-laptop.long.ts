// What a laptop's run can do, through a cluster and its console.
import type { Browser, Page } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Cluster, canRunCluster, startCluster } from '../cluster/cluster.ts';
import { ended } from '../cluster/shop.ts';
import { mailpitProgram, startMailpit } from '../harness/mailpit.ts';
import { Project, stepsYaml } from '../harness/project.ts';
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

describe.skipIf(!canRunCluster)('a cluster does what a laptop does', () => {
  let cluster: Cluster;
  let browser: Browser;
  let page: Page;
  const faults = failOnFaults(() => page);

  beforeAll(async () => {
    [cluster, browser] = await Promise.all([startCluster(), launchBrowser()]);
    page = await openPage(browser, cluster.url, faults);
    await signIn(page, 'author');
  });
  afterAll(() => Promise.all([browser?.close(), cluster?.stop()]));

  function checkout(target, files) {
    const project = new Project({ 'qa-agent.yaml': `targets: { default: ${JSON.stringify(target)} }`, ...files });
    project.env = cluster.clientEnv;
    const qa = (...args) => project.command(...args, '--server', cluster.url);
    return { qa, run: async (...args) => JSON.parse((await qa('run', '--json', ...args)).stdout).tests };
  }
  const lastRun = async () => (await cluster.api('GET runs')).runs[0];

  test('a write that is gone stops the test until an author accepts that, which makes nothing flaky', async () => {
    let send = "fetch('/notes', { method: 'POST' })";
    const { url } = await serve({
      '/': () => `<h1>Notes</h1><button onclick="${send}.then(() => $('p').append('Saved'))">Save</button><p></p>`,
      '/notes': '',
    });
    const { run } = checkout({ url }, { 'save.qa.yaml': stepsYaml(['tap: Save', 'see: Saved']) });
    expect(await run()).toMatchObject([{ verdict: 'passed' }]);
    send = 'Promise.resolve()';
    expect(await run()).toMatchObject([{ verdict: 'failed', reason: expect.stringContaining('--accept') }]);

    const { id } = await lastRun();
    const asRunner = { method: 'POST', body: '{ "position": 0 }', token: 'runner' };
    expect((await cluster.fetch(`runs/${id}/accept`, asRunner)).status).toBe(403);
    await visit(page, `default/runs/${id}`);
    await soon(button(page, 'Accept the change')).toBeVisible();
    await checkLooks(page, 'change-to-accept');
    await submitDialog(page, 'Accept the change');
    await soon(page.getByText('Accepting a change')).toBeVisible();
    expect(await ended(cluster, (await lastRun()).id)).toMatchObject({ verdict: 'passed', trigger: 'accept' });
    await soon(page.getByText(/POST \/notes/).first()).toBeVisible();
    await checkLooks(page, 'change-accepted');

    expect(await run()).toMatchObject([{ verdict: 'passed' }]);
    expect(await cluster.api('GET flaky')).toEqual({ tests: [] });
  });

  test('rows from a CSV file run in a suite, each with its own verdict, and a relation reads an earlier screen', async () => {
    const { url } = await serve({
      '/': `<h1>Fruit</h1><ul aria-label=Basket><li>Fig<li>Kiwi</ul><input aria-label=Name>
        <button onclick="for (const _ of $('input').value === 'Pear' ? [1, 2] : [1]) $('ul').innerHTML += '<li>' + $('input').value">Add</button>`,
    });
    const steps = stepsYaml([
      '{ type: "${fruit}", into: Name }',
      'tap: Add',
      '{ compare: { count: Basket }, equals: [{ count: Basket, before: "tap: Add" }, plus, 1], timeout: 1s }',
    ]);
    const { qa } = checkout(
      { url },
      { 'add.qa.yaml': `data: fruit.csv\n${steps}`, 'fruit.csv': 'fruit\nPlum\nPear\n' },
    );
    for (const command of ['push --yes', 'suite set fruit add.qa.yaml'])
      expect(await qa(...command.split(' '))).toMatchObject({ code: 0 });
    expect(await qa('suite', 'run', 'fruit')).toMatchObject({ code: 1 });
    const { id, counts } = await lastRun();
    expect(counts).toMatchObject({ passed: 1, failed: 1 });

    await visit(page, `default/runs/${id}`);
    await soon(page.getByRole('navigation', { name: 'Tests in this run' }).getByRole('button')).toHaveText([
      /Pear/,
      /Plum/,
    ]);
    await soon(button(page, 'Accept the change')).toBeHidden();
    await checkLooks(page, 'data-rows');
  });

  test.skipIf(!mailpitProgram)('one person invites another by email', async ({ onTestFinished }) => {
    const mail = await startMailpit();
    onTestFinished(mail.stop);
    let member = 'nobody';
    const site = await serve({
      '/': () => `<h1>Member: ${member}</h1><input aria-label=Name oninput="document.cookie='user='+value">
        <button onclick="fetch('/invite',{method:'POST'}).then(()=>$('h1').append(', invited'))">Invite</button>`,
      '/invite': () =>
        mail
          .send({ to: 'bob@example.com', subject: 'Join', html: `<a href="${site.url}/join">Accept</a>` })
          .then(() => ''),
      '/join': ({ headers }) => {
        member = /user=(\w+)/.exec(headers.cookie ?? '')?.[1] ?? 'a stranger';
        return '<h1>Welcome</h1>';
      },
    });
    const steps = ['bob', 'ada'].flatMap((name) => [`person: ${name}`, `{ type: ${name}, into: Name }`]);
    steps.push('tap: Invite', 'person: bob', '{ email: bob@example.com, follow: Accept }', 'see: Welcome');
    steps.push('person: ada', 'reload', 'see: "Member: bob"');
    const { run } = checkout({ url: site.url, mailbox: { url: mail.url } }, { 'invite.qa.yaml': stepsYaml(steps) });
    expect(await run()).toMatchObject([{ verdict: 'passed', reason: '' }]);
  });
});
