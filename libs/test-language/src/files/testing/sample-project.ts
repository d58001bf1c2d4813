import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Bundle } from '@qa-agent/proto';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import { onTestFinished } from 'vitest';
import { type BundleOptions, FileProblems, loadBundle, loadSettings } from '../index.ts';

export type Files = Record<string, string | Uint8Array>;

/** A folder that lasts as long as the current test. */
export async function writeProject(files: Files): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'qa-agent-files-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return folder;
}

export async function load(files: Files, options: Partial<BundleOptions> = {}): Promise<Bundle> {
  const folder = await writeProject(files);
  const { env = {} } = options;
  const artifacts = createFileArtifacts(join(folder, '.qa-agent'));
  return loadBundle({
    folder,
    paths: ['.'],
    settings: await loadSettings({ folder, env }),
    artifacts,
    env,
    ...options,
  });
}

/** The lines that the command would print. */
export async function problemsOf(files: Files, options: Partial<BundleOptions> = {}): Promise<string[]> {
  try {
    await load(files, options);
    return [];
  } catch (error) {
    if (error instanceof FileProblems) return error.message.split('\n');
    throw error;
  }
}

/** A test whose steps start on line 3. */
export function withSteps(steps: string): Files {
  return { 'a.qa.yaml': `url: http://localhost:3000\nsteps:\n${steps}\n` };
}
