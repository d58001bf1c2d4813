// The long tests and the benchmarks are not run with the rest, so this links them, and runs none of their code.
import { join } from 'node:path';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { repository } from './harness/repository.ts';

const folder = join(repository, 'e2e/src');

/** A third-party package must be found, but is not read. */
const thirdParties = {
  name: 'third-parties',
  setup({ onResolve, resolve }) {
    onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || path.startsWith('@qa-agent/')) return undefined;
      const { errors } = await resolve(path, { kind, resolveDir, pluginData: true });
      return { errors, external: true };
    });
  },
};

const link = (input) =>
  build({
    ...input,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    outdir: 'unwritten',
    write: false,
    logLevel: 'silent',
    logOverride: { 'import-is-undefined': 'error' },
    plugins: [thirdParties],
  });

test('every long test and benchmark finds what it imports', async () => {
  const patterns = ['**/*.long.ts', 'cluster/chaos.ts', 'install.test.ts', 'bench/*.ts'];
  const found = patterns.map((pattern) => globSync(pattern, { cwd: folder, absolute: true }));
  expect(found).not.toContainEqual([]);
  await link({ entryPoints: found.flat() });
});

test.each([
  ['./harness/repository.ts', 'No matching export'],
  ['@qa-agent/proto', 'No matching export'],
  ['./harness/gone.ts', 'Could not resolve'],
  ['not-installed', 'Could not resolve'],
])('a bad import from %s is found', async (source, message) => {
  const contents = `import { gone } from '${source}'; gone();`;
  await expect(link({ stdin: { contents, loader: 'ts', resolveDir: folder } })).rejects.toThrow(message);
});
