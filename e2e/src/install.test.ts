import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Project, projectWith, repository } from './harness/project.ts';
import { serve } from './harness/site.ts';

const exec = promisify(execFile);
// npm passes its own settings to scripts, and a user's shell would have none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_prefix|loglevel))/.test(name)),
);

async function packed() {
  const { folder } = new Project();
  // Other tests are using dist/, so it must not be built again.
  await exec('npm', ['pack', '--ignore-scripts', '--pack-destination', folder], { cwd: repository, env });
  return join(folder, readdirSync(folder)[0]);
}

test.each([
  ['npm pack', packed],
  ['a git URL', async () => `git+${pathToFileURL(repository)}`],
])('installed from %s, the command runs a test', { timeout: 600_000 }, async (_, source) => {
  const site = await serve(`<button onclick="hit('pressed');remove()">Greet</button>`);
  const project = projectWith(site.url, ['{ do: Greet, via: [tap: Greet] }']);
  project.write({ 'package.json': '{}' });
  await exec('npm', ['install', '--prefer-offline', '--no-audit', await source()], { cwd: project.folder, env });
  const { stdout } = await exec(join(project.folder, 'node_modules/.bin/qa-agent'), ['run', '--json'], {
    cwd: project.folder,
    env,
  });
  expect(JSON.parse(stdout).tests).toMatchObject([{ verdict: 'passed' }]);
  expect(site.hits).toEqual(['pressed']);
});
