// Packs each business check with what it imports, so that it runs anywhere from the bundle alone.
import { resolve } from 'node:path';
import type { BuildFailure } from 'esbuild';
import { compiledName } from './compiled-name.ts';
import type { Project, Script } from './script.ts';

// Lets CommonJS packages inside the module load Node's own.
const banner =
  "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);";

export async function compileChecks(scripts: Script[], { folder, problems }: Project): Promise<Map<string, Buffer>> {
  const compiled = new Map<string, Buffer>();
  for (const [name, place] of new Map(scripts.flatMap(({ modules }) => [...modules]))) {
    const { build } = await import('esbuild');
    try {
      const options = { bundle: true, write: false, platform: 'node', format: 'esm', logLevel: 'silent' } as const;
      const entry = { ...options, entryPoints: [resolve(folder, name)], absWorkingDir: folder, banner: { js: banner } };
      // The sandbox sees a rejection that nobody handles only in a plain promise. Top-level `await` cannot be made one.
      const { outputFiles } = await build({ ...entry, supported: { 'async-await': false } }).catch(() => build(entry));
      compiled.set(compiledName(name), Buffer.from(outputFiles[0]?.contents ?? []));
    } catch (failure) {
      if (!(failure as BuildFailure).errors) throw failure;
      for (const { text, location } of (failure as BuildFailure).errors) {
        if (location) problems.add({ file: location.file, line: location.line, column: location.column + 1 }, text);
        else problems.add(place, `the file ${name} does not exist`);
      }
    }
  }
  return compiled;
}
