// Builds the two packages: `qa-agent` into dist/, and `qa-agent-cluster` into deploy/cluster/dist/.
// Given `command`, it builds only the first, as an install from git does.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { glob } from 'tinyglobby';
import cluster from '../deploy/cluster/package.json' with { type: 'json' };
import command from '../package.json' with { type: 'json' };
import { buildImports, engineEntry } from './build-imports.ts';
import { licenceNotices, refuseClusterClients, refuseCommonJsChunks } from './bundled-packages.ts';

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

async function writeAsModule(path: string, script: string | undefined): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, `export const source: string = ${JSON.stringify(script)};\n`);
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
  await writeAsModule(`${entry.slice(0, entry.indexOf('/src/'))}/gen/page-script.ts`, outputFiles[0]?.text);
}

/** The sandbox's process may read no file, so it is given its program as text. Answers with the files that went in. */
async function embedSandbox(): Promise<string[]> {
  const inputs: string[] = [];
  for (const [part, name, platform] of [
    ['guest', 'guest', 'browser'],
    ['child', 'sandbox', 'node'],
  ] as const) {
    const { outputFiles, metafile } = await build({
      entryPoints: [`libs/agent/src/activities/sandbox/${part}/main.ts`],
      bundle: true,
      minify: true,
      // `assert` knows its errors by their classes' names.
      keepNames: true,
      platform,
      write: false,
      metafile: true,
    });
    await writeAsModule(`libs/agent/gen/${name}-script.ts`, outputFiles[0]?.text);
    inputs.push(...Object.keys(metafile.inputs));
  }
  return inputs;
}

async function indexContracts(): Promise<void> {
  const files = await readdir('proto/gen/qaagent/v1');
  await writeFile('proto/gen/index.ts', files.map((file) => `export * from './qaagent/v1/${file}';\n`).join(''));
}

/** Temporal's bundler takes seconds, so its output is kept for as long as the code that goes into it is the same. */
async function bundleWorkflows(outfile: string): Promise<void> {
  const require = createRequire(resolve('services/worker/package.json'));
  // From here, the bundler finds the worker's Temporal.
  const cache = resolve('services/worker/node_modules/.cache');
  const workflowsPath = `${cache}/workflows.js`;
  const entryPoints = ['services/worker/src/workflows/index.ts'];
  await build({ entryPoints, bundle: true, format: 'esm', external: ['@temporalio/*'], alias, outfile: workflowsPath });
  const inputs = await Promise.all(
    [workflowsPath, require.resolve('@temporalio/worker/package.json')].map((path) => readFile(path)),
  );
  const cached = `${cache}/${createHash('sha256').update(Buffer.concat(inputs)).digest('hex')}.js`;
  if (!existsSync(cached)) {
    const { bundleWorkflowCode, DefaultLogger } = require('@temporalio/worker');
    // Without the preload, each workflow would decode the contracts' descriptors again.
    const options = { workflowsPath, preloadModules: [workflowsPath], logger: new DefaultLogger('ERROR') };
    await writeFile(cached, (await bundleWorkflowCode(options)).code);
  }
  await copyFile(cached, outfile);
}

const isSandbox = (input: string): boolean => input.endsWith('sandbox-script.ts');

/** Whatever is loaded on demand becomes a chunk. Answers with the files that went in. */
async function bundle(outdir: string, entryPoints: Record<string, string>, options: BuildOptions): Promise<string[]> {
  const shared = { bundle: true, splitting: true, format: 'esm', metafile: true } as const;
  const { metafile } = await build({ ...options, ...shared, entryPoints, outdir, alias });
  refuseCommonJsChunks(metafile);
  const inputs = Object.keys(metafile.inputs);
  await writeFile(
    join(outdir, 'THIRD-PARTY.txt'),
    await licenceNotices(inputs.some(isSandbox) ? [...inputs, ...sandboxInputs] : inputs),
  );
  return inputs;
}

/** A package's dependencies are installed with it. Every other library goes into its bundle, which is smaller and loads faster. */
const forNode = ({ dependencies }: { dependencies: object }): BuildOptions => ({
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies),
  // Some of those libraries are CommonJS.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
});

async function buildCommand(): Promise<void> {
  // Otherwise React goes in twice.
  const define = { 'process.env.NODE_ENV': '"production"' };
  await rm('dist', { recursive: true, force: true });
  const [inputs] = await Promise.all([
    bundle(
      'dist',
      { 'qa-agent': 'cli/src/main.ts', ...engineEntry },
      { ...forNode(command), define, minifyWhitespace: true },
    ),
    bundle('dist/console', { recorder: 'services/console/src/recorder/window.tsx' }, { minify: true }),
    buildImports('dist/imports'),
  ]);
  refuseClusterClients([...inputs, ...Object.keys(command.dependencies).map((name) => `node_modules/${name}/`)]);
  // `qa-agent up` names this folder as the place to pack the cluster in.
  await writeFile('dist/checkout.txt', resolve());
}

async function buildCluster(): Promise<void> {
  const dist = 'deploy/cluster/dist';
  await rm(dist, { recursive: true, force: true });
  const mains = (await readdir('services')).map((name) => [name, `services/${name}/src/main.ts`] as const);
  const services = Object.fromEntries(mains.filter(([, path]) => existsSync(path)));
  await Promise.all([
    bundle(`${dist}/services`, { ...services, up: 'deploy/cluster/src/up.ts' }, forNode(cluster)),
    bundle(`${dist}/console`, { console: 'services/console/src/browser.tsx' }, { minify: true }),
  ]);
  await bundleWorkflows(`${dist}/services/workflows.js`);
}

const alias = await workspaceAliases();
await indexContracts();
const sandboxInputs = await embedSandbox();
for (const entry of await glob('libs/*/src/**/page/main.{ts,tsx}')) await embed(entry);
// This one file, which begins with its licence notice, is a sixth of axe-core's package.
await writeAsModule('libs/devices/gen/axe-script.ts', await readFile('node_modules/axe-core/axe.min.js', 'utf8'));
await buildCommand();
if (process.argv[2] !== 'command') await buildCluster();
