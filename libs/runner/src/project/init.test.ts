import { execFileSync } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import { loadBundle, loadSettings } from '@qa-agent/test-language';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { BadInput } from '../bad-input.ts';
import { setUpProject } from './init.ts';

let folder: string;
const init = (url = 'http://localhost:3000') => setUpProject(folder, url, () => undefined);

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'qa-agent-init-'));
});

afterEach(() => rm(folder, { recursive: true }));

it('writes a project that loads', async () => {
  const url = 'http://localhost:8080/#/jobs';
  await init(url);
  const settings = await loadSettings({ folder, env: {} });
  const { tests } = await loadBundle({
    folder,
    paths: ['tests'],
    settings,
    artifacts: createFileArtifacts(folder),
    env: {},
  });
  expect(tests.map((test) => test.url)).toEqual([url]);
});

it('keeps what is there, however often it runs', async () => {
  await writeFile(join(folder, 'qa-agent.yml'), 'workers: 2');
  await writeFile(join(folder, '.gitignore'), 'dist');
  await init();
  await writeFile(join(folder, 'tests/first.qa.yaml'), 'mine');
  await init();
  expect(await readdir(folder)).not.toContain('qa-agent.yaml');
  expect(await readFile(join(folder, 'tests/first.qa.yaml'), 'utf8')).toBe('mine');
  expect(await readFile(join(folder, '.gitignore'), 'utf8')).toBe('dist\n.qa-agent/*\n!.qa-agent/memory/\n/.env\n');
});

it.each(['', '.qa-agent/runs/\n'])('has git ignore all of .qa-agent but memory, given the rules %j', async (rules) => {
  await writeFile(join(folder, '.gitignore'), rules);
  await init();
  const local = [
    'runs/1/run.json',
    'bugs/1/report.md',
    'cluster/secrets/default/PASSWORD',
    'experiments/report.html',
    'pushed.json',
    'comparison.html',
  ].map((path) => `.qa-agent/${path}`);
  const git = (...args: string[]) => execFileSync('git', args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  const ignored = git('check-ignore', ...local, '.qa-agent/memory/default/tests/first.json');
  expect(ignored.trim().split('\n')).toEqual(local);
});

it('leaves a rule for the whole of .qa-agent as it is', async () => {
  await writeFile(join(folder, '.gitignore'), '.qa-agent/\n');
  await init();
  expect(await readFile(join(folder, '.gitignore'), 'utf8')).toBe('.qa-agent/\n');
});

it('writes nothing for a bad URL', async () => {
  await expect(init('localhost:3000')).rejects.toThrow(BadInput);
  expect(await readdir(folder)).toEqual([]);
});
