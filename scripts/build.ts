import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { glob } from 'tinyglobby';
import manifest from '../package.json' with { type: 'json' };

// Resolved by folder, not by workspace link, because an install from git builds with npm alone.
async function workspaceAliases(): Promise<Record<string, string>> {
  const aliases: Record<string, string> = {};
  for (const path of await glob(['proto/package.json', '{libs,services}/*/package.json'])) {
    const { name, exports = {} }: { name: string; exports?: string | Record<string, string> } = JSON.parse(
      await readFile(path, 'utf8'),
    );
    for (const [subpath, file] of Object.entries(typeof exports === 'string' ? { '.': exports } : exports))
      aliases[name + subpath.slice(1)] = `./${join(path, '..', file)}`;
  }
  return aliases;
}

/** Bundles code that runs in a browser into a module that exports it as text. */
async function embed(entry: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    alias,
    write: false,
  });
  const folder = resolve(entry.slice(0, entry.indexOf('/src/')), 'gen');
  await mkdir(folder, { recursive: true });
  await writeFile(
    `${folder}/page-script.ts`,
    `export const source: string = ${JSON.stringify(outputFiles[0]?.text)};\n`,
  );
}

async function indexContracts(): Promise<void> {
  const files = await readdir('proto/gen/qaagent/v1');
  await writeFile('proto/gen/index.ts', files.map((file) => `export * from './qaagent/v1/${file}';\n`).join(''));
}

/** Temporal's bundler takes seconds, so its output is kept for as long as the code that goes into it is the same. */
async function bundleWorkflows(): Promise<void> {
  const cache = resolve('node_modules/.cache/qa-agent');
  const workflowsPath = `${cache}/workflows.js`;
  const entryPoints = ['services/worker/src/workflows/index.ts'];
  await build({ entryPoints, bundle: true, format: 'esm', external: ['@temporalio/*'], alias, outfile: workflowsPath });
  const inputs = await Promise.all(
    [workflowsPath, 'node_modules/@temporalio/worker/package.json'].map((path) => readFile(path)),
  );
  const cached = `${cache}/${createHash('sha256').update(Buffer.concat(inputs)).digest('hex')}.js`;
  if (!existsSync(cached)) {
    const { bundleWorkflowCode, DefaultLogger } = await import('@temporalio/worker');
    await writeFile(cached, (await bundleWorkflowCode({ workflowsPath, logger: new DefaultLogger('ERROR') })).code);
  }
  await copyFile(cached, 'dist/services/workflows.js');
}

/** The gateway serves these files. Each page that is loaded on demand becomes a chunk. */
async function bundleConsole(): Promise<void> {
  await build({
    entryPoints: { console: 'services/console/src/browser.tsx', recorder: 'services/console/src/recorder/window.tsx' },
    outdir: 'dist/console',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    alias,
  });
}

const alias = await workspaceAliases();
await indexContracts();
for (const entry of await glob('libs/*/src/**/page/main.{ts,tsx}')) await embed(entry);
await rm('dist', { recursive: true, force: true });
const forNode = {
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  alias,
} as const;
// Every run loads these, and as hundreds of files they would take longer to load than a short test takes to run.
const inlined = [
  '@bufbuild/protobuf',
  'commander',
  'fast-xml-parser',
  'p-limit',
  'picocolors',
  'tinyglobby',
  'tldts',
  'which',
  'yaml',
  'zod',
];
await build({
  ...forNode,
  entryPoints: { 'qa-agent': 'cli/src/main.ts' },
  outdir: 'dist',
  packages: 'bundle',
  external: Object.keys(manifest.dependencies).filter((name) => !inlined.includes(name)),
  minifyWhitespace: true,
  // Some of them are CommonJS.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
});
const mains = (await readdir('services')).map((name) => [name, `services/${name}/src/main.ts`] as const);
const entryPoints = Object.fromEntries(mains.filter(([, path]) => existsSync(path)));
await build({ ...forNode, entryPoints, outdir: 'dist/services' });
await Promise.all([bundleConsole(), bundleWorkflows()]);
