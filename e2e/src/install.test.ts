import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Project, projectWith, repository } from './harness/project.ts';
import { serve } from './harness/site.ts';
import { useBothImports } from './playwright/installed-imports.ts';

const exec = promisify(execFile);
// npm passes its own settings and programs to scripts, and a user's shell would have none of them.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel))/.test(name),
    ),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules\/\.bin:/g, ''),
  NODE_PATH: '',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  QA_AGENT_PROGRAMS: join(repository, '.programs'),
};
const commandIn = (cwd) => join(cwd, 'node_modules/.bin/qa-agent');
const run = (cwd, args, more = {}) => exec(commandIn(cwd), args, { cwd, env: { ...env, ...more } });

async function packed() {
  const { folder } = new Project();
  await exec('npm', ['pack', '--pack-destination', folder], { cwd: repository, env });
  return join(folder, readdirSync(folder)[0]);
}

async function sizeOfInstall(cwd, what) {
  const megabytes = Number.parseInt((await exec('du', ['-sm', 'node_modules'], { cwd })).stdout, 10);
  console.log(`${what}: ${megabytes} MB`);
  return megabytes;
}

async function runSuiteOnCluster(cwd) {
  // PostgreSQL may run as another user.
  chmodSync(cwd, 0o711);
  const up = spawn(commandIn(cwd), ['up', '--slots', '1'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(up, 'exit');
  try {
    const [welcome] = await Promise.race([once(up.stdout, 'data'), exited]);
    expect(String(welcome)).toContain('QA Agent is up');
    const { ports, secrets } = JSON.parse(readFileSync(join(cwd, '.qa-agent/cluster/stack.json'), 'utf8'));
    const server = `http://127.0.0.1:${ports.gateway}`;
    expect((await fetch(`${server}/assets/console.js`)).status).toBe(200);
    for (const verb of ['push', 'run'])
      await run(cwd, ['suite', verb, 'smoke', '--server', server], { QA_AGENT_TOKEN: secrets.admin });
  } finally {
    up.kill();
    await exited;
  }
}

test('installed from npm pack, both imports work', { timeout: 900_000 }, async () => {
  const project = new Project({ 'package.json': '{}' });
  await exec('npm', ['install', await packed()], { cwd: project.folder, env });
  expect(readdirSync(join(project.folder, 'node_modules'))).not.toContain('@playwright');
  await useBothImports(project, env);
});

test.each([
  ['npm pack', packed],
  ['a git URL', async () => `git+${pathToFileURL(repository)}`],
])('installed from %s, the command runs a test, and leads to a cluster', { timeout: 900_000 }, async (from, source) => {
  const site = await serve(`<button onclick="hit('pressed');remove()">Greet</button>`);
  const project = projectWith(site.url, ['{ do: Greet, via: [tap: Greet] }']);
  const cwd = project.folder;
  project.write({ 'package.json': '{}' });
  await exec('npm', ['install', await source()], { cwd, env });
  expect(await sizeOfInstall(cwd, `qa-agent from ${from}`)).toBeLessThanOrEqual(120);
  expect(readFileSync(join(cwd, 'package-lock.json'), 'utf8')).not.toMatch(
    /node_modules\/(@temporalio\/|@grpc\/|@aws-sdk\/|nats"|pg")/,
  );
  expect(JSON.parse((await run(cwd, ['run', '--json'])).stdout).tests).toMatchObject([{ verdict: 'passed' }]);
  expect(site.hits).toEqual(['pressed']);

  const refusal = await run(cwd, ['up']).catch((error) => error);
  expect(refusal).toMatchObject({ code: 2, stderr: expect.stringContaining('needs a second package') });
  const line = refusal.stderr.trim().split('\n').at(-1);
  await exec('sh', ['-c', line], { cwd, env: { ...env, TMPDIR: new Project().folder } });
  await sizeOfInstall(cwd, 'with qa-agent-cluster');
  await runSuiteOnCluster(cwd);
  expect(site.hits).toEqual(['pressed', 'pressed']);

  project.write({ 'node_modules/qa-agent-cluster/package.json': '{ "version": "0.0.1" }' });
  await expect(run(cwd, ['up'])).rejects.toThrow('qa-agent-cluster is 0.0.1, but they must match');
});
