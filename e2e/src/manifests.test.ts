import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { refuseClusterClients } from '../../scripts/bundled-packages.ts';
import { repository } from './harness/repository.ts';

const read = (path) => readFileSync(join(repository, path), 'utf8');
const folders = ['.', ...parse(read('pnpm-workspace.yaml')).packages];
const manifests = globSync(
  folders.map((folder) => join(folder, 'package.json')),
  { cwd: repository },
).map((path) => JSON.parse(read(path)));
const named = (wanted) => manifests.find(({ name }) => name === wanted);
const declaredBy = ({ dependencies, devDependencies }) => ({ ...dependencies, ...devDependencies });

const librariesOf = (name) =>
  Object.keys(named(name).dependencies ?? {}).flatMap((each) => (named(each) ? librariesOf(each) : each));

test('every manifest asks for the same version of a library', () => {
  const asked = new Set(
    manifests.flatMap((manifest) => Object.entries(declaredBy(manifest)).map((pair) => pair.join(' '))),
  );
  const libraryOf = (entry) => entry.split(' ')[0];
  const hasRival = (entry) => [...asked].some((other) => other !== entry && libraryOf(other) === libraryOf(entry));
  expect([...asked].filter(hasRival)).toEqual([]);
});

test('the two packages have one version', () => {
  expect(named('qa-agent-cluster').version).toBe(named('qa-agent').version);
});

test('the root declares all that goes into the command, since an install from git reads no other manifest', () => {
  const declared = declaredBy(named('qa-agent'));
  const needed = new Set(['@qa-agent/cli', '@qa-agent/console'].flatMap(librariesOf));
  expect([...needed].filter((name) => !declared[name])).toEqual([]);
});

test('the build refuses a client of the cluster in the command', () => {
  expect(() => refuseClusterClients(['node_modules/.pnpm/pg@8/node_modules/pg/lib/index.js'])).toThrow('use pg,');
  expect(() => refuseClusterClients(['node_modules/pgn/index.js', 'libs/nats/index.ts'])).not.toThrow();
});
