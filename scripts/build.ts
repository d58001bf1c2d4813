import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

// Resolved by folder, not by workspace link, because an install from git builds with npm alone.
async function workspaceAliases(): Promise<Record<string, string>> {
  const aliases: Record<string, string> = { '@qa-agent/proto': './proto/src/index.ts' };
  for (const group of ['libs', 'services']) {
    for (const name of await readdir(group)) aliases[`@qa-agent/${name}`] = `./${group}/${name}/src/index.ts`;
  }
  return aliases;
}

/** Bundles code that runs in a browser into a module that exports it as text. */
async function embed(library: string, entry: string, name: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [`libs/${library}/src/${entry}`],
    bundle: true,
    minify: true,
    format: 'iife',
    alias,
    write: false,
  });
  await mkdir(`libs/${library}/gen`, { recursive: true });
  await writeFile(
    `libs/${library}/gen/${name}.ts`,
    `export const source: string = ${JSON.stringify(outputFiles[0]?.text)};\n`,
  );
}

async function indexContracts(): Promise<void> {
  const files = await readdir('proto/gen/qaagent/v1');
  await writeFile('proto/gen/index.ts', files.map((file) => `export * from './qaagent/v1/${file}';\n`).join(''));
}

const alias = await workspaceAliases();
await indexContracts();
await embed('web-device', 'page/main.ts', 'page-script');
await embed('report', 'page/main.tsx', 'page-script');
await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: { 'qa-agent': 'cli/src/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  alias,
});
