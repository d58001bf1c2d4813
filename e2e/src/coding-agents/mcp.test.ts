import { spawn } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../../libs/devices/src/web/programs.ts';
import { exited, Project, repository, sourcesOf } from '../harness/project.ts';
import { serve } from '../harness/site.ts';

async function connect(project: Project) {
  const client = new Client({ name: 'test', version: '1' });
  const command = { command: process.execPath, args: [join(repository, 'dist/qa-agent.js'), 'mcp'] };
  await client.connect(new StdioClientTransport({ ...command, cwd: project.folder, env: project.env }));
  onTestFinished(() => client.close());
  return async (name: string, args = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: args }, undefined, {
      timeout: 600_000,
    });
    return {
      isError,
      text: content.map((part) => part.text ?? '').join('\n'),
      images: content.filter(({ type }) => type === 'image'),
    };
  };
}

function elementIn({ text }, part: string, after = '') {
  const rows = text.split('\n').filter((line) => /^ *\[\d+\]/.test(line));
  return Number(
    /\d+/.exec(rows.slice(rows.findIndex((line) => line.includes(after))).find((line) => line.includes(part))),
  );
}

function playwright(project: Project, env = {}) {
  const launchOptions = { executablePath: findChromium({}).binary };
  project.write({
    'playwright.config.mjs': `export default ${JSON.stringify({ use: { launchOptions }, timeout: 100_000, workers: 1 })}`,
  });
  if (!existsSync(join(project.folder, 'node_modules')))
    symlinkSync(join(repository, 'node_modules'), join(project.folder, 'node_modules'));
  const args = [join(repository, 'node_modules/@playwright/test/cli.js'), 'test', '--reporter=list'];
  const { PATH, HOME } = process.env;
  return exited(spawn(process.execPath, args, { cwd: project.folder, env: { PATH, HOME, ...project.env, ...env } }));
}

const row = (name: string) => `<li><h3>${name}</h3><button onclick="save('${name}')">Save</button></li>`;
const board = (saved = 'name') => `<h1>Jobs</h1><label>Code <input type=password></label>
  <ul>${row('Senior tester')}${row('Tester')}</ul><section><h2>Saved jobs</h2><p></p></section>
  <script>function save(name) { hit(name + ' ' + $('input').value); $('p').textContent = ${saved} }</script>`;

test('a client learns a test with no model, which then replays with no model call, and passes under Playwright', async () => {
  const site = await serve({ '/': board(), '/wrong': board('"Senior tester"') });
  const project = new Project({ 'qa-agent.yaml': `targets: { default: { url: "${site.url}" } }` });
  project.env = { CODE: 'hush-hush-code' };
  const call = await connect(project);
  const content = `name: Save\nvars: { role: Tester }\nsteps:\n  - do: Save the \${role} job with the code \${secret.CODE}\n  - expect: \${role} is saved\n`;
  expect(await call('write_test', { file: 'tests/save.qa.yaml', content: 'steps: [tapp: Save]' })).toMatchObject({
    isError: true,
    text: expect.stringMatching(/^tests\/save\.qa\.yaml:1:\d+: /),
  });
  expect((await call('write_test', { file: '../out.qa.yaml', content })).text).toContain('outside the project');
  await call('write_test', { file: 'tests/save.qa.yaml', content });
  expect((await call('write_test', { file: 'tests/save.qa.yaml', content })).text).toContain('exists');
  expect((await call('list_tests')).text).toContain('tests/save.qa.yaml: Save');
  expect((await project.command('export', 'tests')).stderr).toContain('it has not been learned');

  let turn = await call('learn_test', { file: 'tests/save.qa.yaml' });
  expect([turn.text, turn.images.length]).toEqual([expect.stringContaining('GOAL: Save the Tester job'), 1]);
  turn = await call('act', { kind: 'open', value: '/wrong', instruction: 'Go elsewhere' });
  expect(turn.text).toContain('only an address that the goal gives');
  turn = await call('act', {
    kind: 'type',
    element: elementIn(turn, 'textbox'),
    value: '${secret.CODE}',
    instruction: 'Type the code',
  });
  const facts = [{ kind: 'shows', text: 'Tester', in: 'Saved jobs' }];
  turn = await call('prove', { facts });
  expect(turn.text).toMatch(/These facts do not hold/);
  turn = await call('act', {
    kind: 'tap',
    element: elementIn(turn, 'button', '"Tester"'),
    instruction: 'Tap Save on Tester',
  });
  expect(turn.text).not.toContain('hush-hush');
  expect((await call('prove', { facts })).text).toContain('CHECK: Tester is saved');
  expect((await call('act', { kind: 'wait', instruction: 'Wait' })).isError).toBe(true);
  expect((await call('prove', { facts })).text).toMatch(/Verdict: passed.*memory saved/s);

  const replay = await project.command('run', '--json');
  const [replayed] = JSON.parse(replay.stdout).tests;
  expect([replay.code, replayed.modelCalls, sourcesOf(replayed)]).toEqual([0, 0, ['memory', 'memory']]);

  project.write({
    'tests/wrong.qa.yaml': `url: /wrong\nsteps: [{ tap: Save, in: Tester }, { not-see: Senior tester, in: Saved jobs, timeout: 1s }]`,
  });
  expect((await project.command('export', 'tests', '--out', 'save.spec.ts')).code).toBe(0);
  expect(JSON.stringify(project.read('.'))).not.toContain('hush-hush');
  const { stdout } = await playwright(project);
  expect(stdout).toMatch(/✓.*Save.*✘.*wrong.*Received: 1.*1 failed.*1 passed/s);
  expect(site.hits.filter((hit) => hit === 'Tester hush-hush-code')).toHaveLength(3);
});

test('a client verifies a sentence, and reads the failure with its screenshot', async () => {
  const site = await serve(board('""'));
  const project = new Project();
  const call = await connect(project);
  const turn = await call('verify_change', { sentence: 'Saving Tester lists it under Saved jobs', url: site.url });
  await call('act', { kind: 'tap', element: elementIn(turn, 'button', '"Tester"'), instruction: 'Tap Save on Tester' });
  expect((await call('fail_step', { why: 'The list stays empty' })).text).toContain('Verdict: failed');
  const failure = await call('read_failure');
  expect(failure.text).toMatch(/The list stays empty.*heading "Saved jobs"/s);
  expect(Buffer.from(failure.images[0].data, 'base64').subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
  expect([readdirSync(project.folder), project.memory]).toEqual([['.qa-agent'], {}]);
  expect((await call('act', { kind: 'wait', instruction: 'Wait' })).text).toContain('no test is being learned');
});
