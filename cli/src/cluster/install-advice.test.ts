import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { howToInstallCluster } from './install-advice.ts';

function advice(home, files) {
  const folder = mkdtempSync(join(tmpdir(), 'qa-advice-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content.replace('ROOT', folder));
  }
  return howToInstallCluster(join(folder, home), '1.2.3').replaceAll(folder, 'ROOT');
}

const byNpm = (resolved) => ({
  'my app/package.json': '{}',
  'my app/node_modules/.package-lock.json': JSON.stringify({ packages: { 'node_modules/qa-agent': { resolved } } }),
});

test('an install from git is sent to the same commit, without the credentials', () => {
  const line = advice('my app/node_modules/qa-agent', byNpm('git+https://me:token@git.example/qa.git#abc123'));
  expect(line).toContain('git clone -q https://git.example/qa.git . && git checkout -q abc123 && ');
  expect(line).toContain(`--prefix 'ROOT/my app' "$PWD/qa-agent-cluster-1.2.3.tgz"`);
});

test('a packed file is sent to its checkout, if that is still there', () => {
  const files = { ...byNpm('file:qa.tgz'), 'my app/node_modules/qa-agent/dist/checkout.txt': 'ROOT/source' };
  expect(advice('my app/node_modules/qa-agent', files)).toMatch(/^In the checkout.*\n\n {2}\(npm run pack:cluster/);
  const withSource = { ...files, 'source/deploy/cluster/package.json': '{}' };
  expect(advice('my app/node_modules/qa-agent', withSource)).toContain('(cd ROOT/source && npm run pack:cluster');
});

test('a global install gets a global one', () => {
  expect(advice('lib/node_modules/qa-agent', {})).toContain('npm install --global --prefix ROOT "$PWD/');
});

test("npm is kept out of another package manager's folder", () => {
  const line = advice('node_modules/.pnpm/qa-agent@1/node_modules/qa-agent', { 'package.json': '{}' });
  expect(line).toMatch(/\(npm run pack:cluster\)$/);
});
