import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { findChromium } from '@qa-agent/devices/web';
import { expect, onTestFinished, test } from 'vitest';
import { startJobBoard } from '../../../examples/job-board/server.ts';
import { recordEditApprove, recordedPassword } from '../console/record-edit-approve.ts';
import { exited, Project, sourcesOf } from '../harness/project.ts';

test('qa-agent record saves a test whose first run replays from memory', { timeout: 400_000 }, async () => {
  const board = await startJobBoard({});
  onTestFinished(() => board.close());
  const project = new Project();
  const command = project.spawn('record', '--no-window');
  onTestFinished(() => void command.kill());
  const [address] = /http\S+/.exec(String(await once(command.stdout, 'data')));
  const ended = exited(command);
  expect((await fetch(`${new URL(address).origin}/listDrafts`, { method: 'POST', body: '{}' })).status).toBe(404);

  const browser = await chromium.launch({ executablePath: findChromium({}).binary });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(address);
  const { name } = await recordEditApprove(page, { appUrl: board.url });
  command.kill('SIGINT');
  const { code, stdout, stderr } = await ended;
  expect([code, errors], stderr).toEqual([0, []]);
  expect(stdout).toContain('Saved tests/save-and-remove-a-job.qa.yaml. Set PASSWORD in the environment');
  expect(JSON.stringify([stdout, stderr, project.read('.')])).not.toContain(recordedPassword);

  project.env = { PASSWORD: recordedPassword };
  const run = await project.run();
  expect(run).toMatchObject({ name, verdict: 'passed', modelCalls: 0 });
  expect(sourcesOf(run)).toEqual(Array(6).fill('memory'));
});
