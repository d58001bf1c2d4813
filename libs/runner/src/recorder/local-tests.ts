// Recorded tests as files of the working folder.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import type { Test } from '@qa-agent/proto';
import { type Files, fileNameFor, Refusal } from '@qa-agent/recorder';
import { FileProblems, loadBundle, nameOfTestFile, type Settings, testFilesIn } from '@qa-agent/test-language';
import { createScratchArtifacts } from '../scratch-artifacts.ts';

async function writeUploads(folder: string, files: Files): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

export async function compileTest(
  source: string,
  settings: Settings,
  env: Record<string, string | undefined>,
  files: Files = {},
): Promise<Test> {
  const folder = await mkdtemp(join(tmpdir(), 'qa-agent-recording-'));
  try {
    await writeFile(join(folder, 'recording.qa.yaml'), source);
    await writeUploads(folder, files);
    const [test] = (await loadBundle({ folder, paths: [], settings, artifacts: createScratchArtifacts(), env })).tests;
    if (!test) throw new Error('the recording made no test');
    return test;
  } catch (error) {
    throw error instanceof FileProblems ? new Refusal(400, error.problems.map(({ cause }) => cause).join('\n')) : error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

function isNamed(folder: string, file: string, name: string): boolean {
  try {
    return nameOfTestFile(folder, file) === name;
  } catch {
    // A file that cannot be read has no memory to lose.
    return false;
  }
}

/** Answers with its path. No file is ever overwritten, and no test loses its memory to a namesake. */
export async function saveTestFile(
  folder: string,
  out: string,
  name: string,
  source: string,
  uploads: Files,
): Promise<string> {
  const files = await testFilesIn(folder);
  const namesake = files.find((file) => isNamed(folder, file, name));
  if (namesake) throw new Refusal(409, `${namesake} has that name already; give this test another`);
  const path = resolve(folder, out, fileNameFor(name));
  await mkdir(resolve(folder, out), { recursive: true });
  await writeFile(path, source, { flag: 'wx' }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
    throw new Refusal(409, `${relative(folder, path)} exists already; give this test another name`);
  });
  await writeUploads(resolve(folder, out), uploads);
  return relative(folder, path);
}
