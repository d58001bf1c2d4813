import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '@qa-agent/devices/web';
import { XMLParser } from 'fast-xml-parser';
import { expect, onTestFinished, test } from 'vitest';
import { enterSteps, servedProject } from './served-project.ts';

const files = Object.fromEntries([
  ...Array.from({ length: 287 }, (_, at) => [`tests/page-${at}.qa.yaml`, `url: /?page=${at}\nsteps: [see: Desk]`]),
  [
    'tests/agents.csv',
    `agent;says\n${Array.from({ length: 9 }, (_, at) => `00${at};Welcome\n`).join('')}7;No such agent\n`,
  ],
  ['tests/enter.qa.yaml', `data: agents.csv\n${enterSteps}`],
  ['tests/flaky.qa.yaml', 'url: /flaky\nsteps: [{ see: Ready, timeout: 300ms }]'],
  ['tests/broken.qa.yaml', 'steps: [{ see: Invoices, timeout: 300ms }]'],
  ['tests/later.qa.yaml', 'skip: the page is not built yet\nsteps: [see: Reports]'],
]);

test('300 tests in three shards give one report and one JUnit file, with each test once', async () => {
  const { project } = await servedProject(files);
  await Promise.all(
    [1, 2, 3].map(async (number) => {
      const machine = await servedProject(files);
      const { code, stderr } = await machine.project.command(
        'run',
        '--shard',
        `${number}/3`,
        '--retries',
        '1',
        '--workers',
        '2',
      );
      expect(code, stderr).toBeLessThan(2);
      expect(await machine.isServed()).toBe(false);
      cpSync(join(machine.project.folder, '.qa-agent/runs'), join(project.folder, `shards/${number}`), {
        recursive: true,
      });
    }),
  );
  const { code, stdout } = await project.command('merge', 'shards', '--json', '--junit', 'out/junit.xml');
  const { summary, tests, report } = JSON.parse(stdout);
  const listed = JSON.parse((await project.command('run', '--list', '--json')).stdout).tests.map(({ title }) => title);
  const junit = new XMLParser({ ignoreAttributes: false }).parse(project.read('out')['out/junit.xml']);
  expect(new Set(listed).size).toBe(300);
  expect(tests.map(({ title }) => title)).toEqual(listed);
  expect(junit.testsuites.testsuite.testcase.map((one) => one['@_name'])).toEqual(listed);
  expect([code, summary]).toMatchObject([1, { tests: 300, passed: 298, failed: 1, flaky: 1, skipped: 1 }]);
  expect(Object.keys(project.memory)).toHaveLength(289);
  const { contracts } = JSON.parse(project.memory['.qa-agent/memory/default/tests/enter.json']);
  expect(contracts.flatMap(({ rows }) => rows)).toHaveLength(10);

  const browser = await chromium.launch({ executablePath: process.env.QA_AGENT_BROWSER ?? findChromium({}).binary });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const rows = page.locator('.test-list li');
  const folder = process.env.REPORT_SCREENSHOTS;
  const photograph = async (name) => folder && page.screenshot({ path: join(folder, `${name}.png`) });
  if (folder) mkdirSync(folder, { recursive: true });
  await page.goto(pathToFileURL(report).href);
  const openedMs = await page.evaluate(() => performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd);
  console.log(`The report opened in ${Math.round(openedMs)} ms; the rows have ${contracts.length} distinct outcomes.`);
  expect(await rows.count()).toBe(300);
  await photograph('all');
  await page.getByRole('button', { name: '1 flaky' }).click();
  await rows.click();
  await page.getByRole('button', { name: 'Attempt 1: failed', pressed: true }).waitFor();
  await photograph('flaky');
  await page.getByRole('button', { name: '300 in all' }).click();
  await page.getByRole('searchbox').fill('enter row');
  expect(await rows.count()).toBe(10);
  await rows.last().click();
  await photograph('rows');
});

test('a server that ignores SIGTERM is gone even if the command is killed outright', async () => {
  const { project, isServed } = await servedProject(
    { 'a.qa.yaml': 'steps: [{ see: Never, timeout: 2m }]' },
    'stubborn',
  );
  const child = project.spawn('run');
  await expect.poll(isServed, { timeout: 60_000 }).toBe(true);
  child.kill('SIGKILL');
  await expect.poll(isServed, { timeout: 60_000 }).toBe(false);
});
