import { relative, resolve } from 'node:path';
import type { Bundle } from '@qa-agent/proto';
import { type BundleOptions, loadBundle, loadSettings, testFilesIn } from '@qa-agent/test-language';
import { createScratchArtifacts } from '../scratch-artifacts.ts';

export interface ProjectTest {
  file: string;
  bundle?: Bundle;
  /** Why it cannot be read. */
  problem?: string;
}

export function fileNameFor(name: string): string {
  return (
    name
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 60)
      .replace(/^-|-$/g, '') || 'test'
  );
}

/** Reads tests that are not about to run, so their secrets need not be set. */
export async function readTests(
  folder: string,
  env: NodeJS.ProcessEnv,
  choice: Pick<BundleOptions, 'paths' | 'filter' | 'target' | 'url' | 'vars'>,
): Promise<Bundle> {
  const settings = await loadSettings({ folder, env });
  const artifacts = createScratchArtifacts();
  return loadBundle({ ...choice, folder, settings, artifacts, env: new Proxy({}, { get: () => 'set' }) });
}

/** Each file on its own, so that a faulty one hides no other. */
export async function readProjectTests(folder: string, env: NodeJS.ProcessEnv): Promise<ProjectTest[]> {
  const found = await testFilesIn(folder);
  const tests: ProjectTest[] = [];
  for (const file of found.map((path) => relative(folder, resolve(folder, path))).sort()) {
    tests.push(
      await readTests(folder, env, { paths: [file] }).then(
        (bundle) => ({ file, bundle }),
        (error: Error) => ({ file, problem: error.message }),
      ),
    );
  }
  return tests;
}
