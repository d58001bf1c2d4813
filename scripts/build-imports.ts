// Builds `qa-agent` and `qa-agent/playwright`, each as ESM and as CommonJS with its declarations.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';
import ts from 'typescript';

const folder = 'cli/src/imports';
const entries = ['index', 'playwright'];
const typesOnly = ['options', 'qa', 'results'];

/** It is built with the command, whose chunks it shares. */
export const engineEntry = { engine: `${folder}/engine.ts` };

const engineApart: Plugin = {
  name: 'engine-apart',
  setup: (plugin) => plugin.onResolve({ filter: /^\.\/engine\.ts$/ }, () => ({ path: '../engine.js', external: true })),
};

export async function buildImports(outdir: string): Promise<void> {
  await mkdir(outdir, { recursive: true });
  for (const [format, c] of [
    ['esm', ''],
    ['cjs', 'c'],
  ] as const) {
    await build({
      entryPoints: entries.map((name) => `${folder}/${name}.ts`),
      outdir,
      outExtension: { '.js': `.${c}js` },
      format,
      bundle: true,
      platform: 'node',
      target: 'node20',
      packages: 'external',
      plugins: [engineApart],
    });
    for (const name of [...entries, ...typesOnly]) {
      const { outputText, diagnostics = [] } = ts.transpileDeclaration(
        await readFile(`${folder}/${name}.ts`, 'utf8'),
        {},
      );
      if (diagnostics.length > 0) throw new Error(`every export of ${folder}/${name}.ts needs its type written out`);
      await writeFile(`${outdir}/${name}.d.${c}ts`, outputText.replaceAll(".ts';", `.${c}js';`));
    }
  }
}
