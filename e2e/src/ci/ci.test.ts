import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect, test } from 'vitest';
import { exited, Project } from '../harness/project.ts';
import { done, scriptedModel, shows, tap, type } from '../harness/scripted-model.ts';
import { serve } from '../harness/site.ts';
import { enterSteps, servedProject } from './served-project.ts';

const patience = { timeout: 180_000 };

test("shards start the app, and merge into one run with a flaky test and every row's outcome", patience, async () => {
  const { project, isServed } = await servedProject({
    'agents.csv': '\uFEFFAgent;Says\r\n007;Welcome\r\n;\r\n7;No such agent\r\n',
    'enter.qa.yaml': `data: agents.csv\n${enterSteps}`,
    'flaky.qa.yaml': 'url: /flaky\nsteps: [{ see: Ready, timeout: 200ms }]',
    'later.qa.yaml': 'skip: not built\nsteps: [see: Nothing]',
  });
  const listed = JSON.parse((await project.command('run', '--list', '--json', '--shard', '2/2')).stdout);
  expect(listed.tests).toMatchObject([{ name: 'enter', row: 2 }]);

  // Each shard is on a machine of its own, which starts with no memory and hands over its runs alone.
  for (const number of [1, 2]) {
    await project.runAll({ shard: { number, total: 2 }, retries: 1 });
    expect(await isServed()).toBe(false);
    cpSync(join(project.folder, '.qa-agent/runs'), join(project.folder, `shards/${number}`), { recursive: true });
    rmSync(join(project.folder, '.qa-agent'), { recursive: true });
  }
  expect(await project.command('merge', 'shards/1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('2/2 is missing'),
  });
  const merged = await project.command('merge', 'shards', 'shards/2', '--json', '--junit', 'out/junit.xml');
  expect(merged.code).toBe(0);
  expect(JSON.parse(merged.stdout).tests).toMatchObject([
    { title: 'enter (row 1: 007)', verdict: 'passed' },
    { title: 'enter (row 2: 7)', verdict: 'passed' },
    { verdict: 'passed', flaky: true, otherAttempts: [{ verdict: 'failed' }] },
    { verdict: 'skipped' },
  ]);
  expect(project.read('out')['out/junit.xml'].match(/<testcase /g)).toHaveLength(4);
  const { contracts } = JSON.parse(project.memory['.qa-agent/memory/default/tests/enter.json']);
  expect(contracts.map(({ steps }) => steps[1].actions[0].writes[0].outcome).sort()).toEqual(['REFUSED', 'SUCCEEDED']);
  expect((await project.command('summary')).stdout).toMatch(/1 flaky, 1 skipped.*flaky \(flaky\).*Busy/s);
  expect(await project.runAll({ lastFailed: true })).toEqual([]);
});

test('rows learn once, and each is held to what it did itself', patience, async () => {
  let refused = 'bob';
  const send = `fetch('/in', { method: 'POST', body: JSON.stringify({ who: $('input').value }) }).then((r) => { $('p').textContent = r.ok ? 'Sent: welcome' : 'Sent: refused' })`;
  const { url } = await serve({
    '/': `<label>Who <input></label><button onclick="$('p').textContent = 'Drafted'">Draft</button><button onclick="${send}">Send</button><p></p>`,
    '/in': async (request, response) => {
      const { who } = JSON.parse(Buffer.concat(await request.toArray()));
      response.writeHead(who === refused ? 401 : 200).end(who === refused ? 'refused' : 'ok');
    },
  });
  const model = await scriptedModel({
    goals: { 'Draft for ada': [type('ada', 'textbox'), tap('"Draft"'), done(shows('Drafted'))] },
  });
  const [ada, bob] = ['{ who: ada, says: welcome }', '{ who: bob, says: refused }'];
  const withRows = (rows) => ({
    'a.qa.yaml': `url: ${url}\ndata: [${rows}]\nsteps: [{ do: "Draft for \${who}" }, tap: Send, { see: "\${says}", timeout: 300ms }]`,
  });
  const project = new Project(withRows([ada, bob]));
  project.env = model.env;
  const first = await project.runAll({ workers: 2 });
  expect(first.map(({ verdict, reason, modelCalls }) => [verdict, reason, modelCalls > 0])).toEqual([
    ['passed', '', true],
    ['passed', '', false],
  ]);
  expect(Object.keys(project.memory)).toHaveLength(1);

  [project.env, refused] = [{}, 'ada'];
  project.write(withRows([bob, ada]));
  const [, broken] = await project.runAll({ workers: 2, retries: 1 });
  expect(broken).toMatchObject({
    verdict: 'failed',
    reason: expect.stringContaining('401'),
    otherAttempts: [],
    bugs: [{}],
  });
});

test('Ctrl-C keeps the finished results, and leaves no server or browser', patience, async () => {
  const { project, isServed } = await servedProject({
    'a.qa.yaml': 'steps: [see: Desk]',
    'b.qa.yaml': 'steps: [see: Desk, { see: Never, timeout: 2m }]',
    'c.qa.yaml': 'steps: [see: Desk]',
  });
  project.env = { GITHUB_ACTIONS: 'true' };
  const child = project.spawn('run', '--json', '--workers', '1', '--retries', '2');
  let progress = '';
  child.stderr.on('data', (text) => (progress = progress.concat(text)));
  await expect.poll(() => progress, patience).toMatch(/\[2\/3\].*✓ see: Desk/s);
  const groups = () =>
    execFileSync('ps', ['-A', '-o', 'ppid=,pgid=,stat='], { encoding: 'utf8' })
      .trim()
      .split('\n')
      .map((line) => line.trim().split(/\s+/));
  const own = groups().flatMap(([parent, group]) => (parent === String(child.pid) ? group : []));
  expect(own.length).toBeGreaterThan(1);

  child.kill('SIGINT');
  const { code, stdout } = await exited(child);
  expect([code, JSON.parse(stdout).tests.map(({ verdict }) => verdict)]).toEqual([
    3,
    ['passed', 'inconclusive', 'inconclusive'],
  ]);
  expect(progress).toContain('::error file=b.qa.yaml,line=1');
  expect(progress).not.toContain('Retry');
  expect(await isServed()).toBe(false);
  await expect
    .poll(() => groups().filter(([, group, state]) => own.includes(group) && state[0] !== 'Z'), patience)
    .toEqual([]);
});

test(
  'a server that does not start says why with no secret, and one that is there is used only outside CI',
  patience,
  async () => {
    const { url } = await serve('<h1>Desk</h1>');
    const project = new Project({ 'a.qa.yaml': `url: ${url}\nsteps: [see: Desk, { not-see: "\${secret.KEY}" }]` });
    const settings = (at) => ({
      'qa-agent.yaml': `web-server: { command: "echo no database for $KEY; exit 4", url: "${at}" }`,
    });
    project.env = { KEY: 'canary-value' };
    project.write(settings(`http://127.0.0.1:${await getPort()}`));
    await expect(project.run()).rejects.toThrow(/exited with 4.*no database for \$\{secret.KEY\}$/s);
    project.write(settings(url));
    expect((await project.run()).verdict).toBe('passed');
    project.env.CI = 'true';
    await expect(project.run()).rejects.toThrow('something already answers');
  },
);
