// Catalogues reach a cluster by `--server` and by `push`, and the console shows the run by locale.
import { expect, onTestFinished, test } from 'vitest';
import { canRunCluster, startCluster } from '../cluster/cluster.ts';
import { ended } from '../cluster/shop.ts';
import { Project } from '../harness/project.ts';
import { serveNotes } from '../languages/notes-site.ts';
import { checkLooks, launchBrowser, openPage, signIn, soon, visit } from './browser.ts';

test.skipIf(!canRunCluster)('a test runs in every language on a cluster', async () => {
  const cluster = await startCluster();
  onTestFinished(() => cluster.stop());
  const broken = new Set<string>();
  const project = new Project((await serveNotes(broken)).files);
  project.env = cluster.clientEnv;

  const sent = await project.command('run', '--json', '--variant', 'de', '--server', cluster.url);
  expect(JSON.parse(sent.stdout).tests, sent.stderr).toMatchObject([
    { verdict: 'passed', findings: expect.arrayContaining([expect.objectContaining({ rule: 'missing-translation' })]) },
  ]);

  const pushed = await project.command('push', '--yes', '--server', cluster.url);
  expect(pushed.code, pushed.stderr).toBe(0);
  broken.add('fr');
  const [{ id: testId }] = (await cluster.api('GET tests')).tests;
  const { id } = await (await cluster.fetch(`tests/${testId}/runs`, { method: 'POST' })).json();
  const run = await ended(cluster, id, 300_000);
  const { tests } = await cluster.api('GET runs/{run}/result', { run: id });
  const outcomes = tests?.map(({ locale, verdict }) => `${locale} ${verdict}`);
  const why = JSON.stringify([run.reason, tests?.map(({ reason }) => reason)]);
  expect(outcomes, why).toEqual(['en-US PASSED', 'de PASSED', 'fr FAILED', 'ar PASSED']);

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const faults: string[] = [];
  const page = await openPage(browser, cluster.url, faults);
  await signIn(page, 'admin');
  await visit(page, `default/runs/${id}`);
  await soon(page.getByRole('button', { name: /^save, .*: passed/ })).toHaveCount(3);
  await soon(page.getByText('Bug in fr')).toBeVisible();
  await checkLooks(page, 'languages');
  await page.getByRole('button', { name: /^save, French: failed/ }).click();
  await soon(page.getByRole('heading', { name: /^save \(fr\)/ })).toBeVisible();
  expect(faults).toEqual([]);
});
