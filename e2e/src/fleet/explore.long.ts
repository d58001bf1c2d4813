import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { canRunCluster, startCluster } from '../cluster/cluster.ts';
import { checkLooks, launchBrowser, openPage, signIn, soon, visit } from '../console/browser.ts';
import { Project } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

test.runIf(canRunCluster)(
  'an exploration runs as a workflow, after a sign-in with a secret of the cluster, and keeps a map that the console shows',
  async () => {
    const site = await serve({
      '/login': `<label>Code <input type=password></label><button onclick="if ($('input').value === 'hush-hush') { document.cookie = 'in=1'; location = '/' }">Enter</button>`,
      '/': ({ headers }) =>
        headers.cookie
          ? '<h1>Shop</h1><a href="/help">Help</a><button onclick="rows.sort()">Sort</button>'
          : '<h1>Closed</h1>',
      '/help': '<h1>Questions</h1>',
    });
    const cluster = await startCluster({ secrets: { CODE: 'hush-hush' } });
    onTestFinished(() => cluster.stop());
    const project = new Project({
      'in.qa.yaml': 'url: /login\nsteps: [{ type: "${secret.CODE}", into: Code }, tap: Enter, see: Shop]',
    });
    project.env = cluster.clientEnv;

    const { code, stdout, stderr } = await project.command(
      'explore',
      site.url,
      '--after',
      'in.qa.yaml',
      '--server',
      cluster.url,
      '--json',
    );
    expect(code, stderr).toBe(1);
    const { id, bugs, screens, map } = JSON.parse(stdout);
    expect(bugs).toMatchObject([{ kind: 'uncaught-exception', reproduction: 'reproduced' }]);
    expect(screens.map(({ route }) => route)).toEqual(['/', '/help']);
    expect(readFileSync(map, 'utf8')).toContain('rows is not defined');
    const { events } = await cluster.temporal.workflow.getHandle(`${id}/0`).fetchHistory();
    const activities = events.map((event) => event.activityTaskScheduledEventAttributes?.activityType.name);
    expect(activities).toEqual(expect.arrayContaining(['perform', 'survey', 'scout', 'reportBug']));

    const fromTests = async () =>
      JSON.parse((await project.command('explore', site.url, '--server', cluster.url, '--json')).stdout);
    project.write({ 'qa-agent.yaml': `targets: { shop: { url: "${site.url}" } }` });
    const { coverage, proposals } = await fromTests();
    expect(coverage.screens).toEqual({ known: 3, reached: 2, checked: 1 });
    expect(proposals.map(({ name }) => name)).toContain('Follow Help on /');
    site.pages['/help'] = '<h1>Questions</h1><p>Call us</p>';
    expect((await fromTests()).screens).toContainEqual(expect.objectContaining({ route: '/help', changed: true }));

    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const faults = [];
    const page = await openPage(browser, cluster.url, faults);
    await signIn(page, cluster.clientEnv.QA_AGENT_TOKEN);
    await visit(page, 'default/coverage');
    await page.getByText('Shop', { exact: true }).click();
    await soon(page.getByText('button "Sort"')).toBeVisible();
    await checkLooks(page, 'coverage');
    expect(faults).toEqual([]);
  },
);
