import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { DesignName } from './designs/designs.ts';

export interface Assets {
  script: string;
  styles: string;
}

/** Bundles in memory at start-up, so the demo needs no build step. */
export async function bundleAssets(design: DesignName): Promise<Assets> {
  const [script, styles] = await Promise.all([bundle('client/main.ts'), bundle(`styles/${design}.css`)]);
  return { script, styles };
}

async function bundle(entry: string): Promise<string> {
  const path = fileURLToPath(new URL(entry, import.meta.url));
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, write: false });
  return outputFiles.map((file) => file.text).join('');
}
