import { realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { glob } from 'tinyglobby';
import { type ProblemList, startOf } from './problems.ts';
import { whyUnreadable } from './project-files.ts';
import { skillSuffix } from './skill-library.ts';

/** Every test file under a folder, by its path from there. */
export function testFilesIn(folder: string): Promise<string[]> {
  return glob('**/*.qa.{yaml,yml}', {
    cwd: folder,
    dot: true,
    caseSensitiveMatch: false,
    // macOS keeps a file's attributes beside it, as ._NAME, on other systems' disks and in archives.
    ignore: ['**/._*', '**/node_modules/**', '**/.qa-agent/**', '**/.git/**'],
  });
}

async function testsAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  return (await testFilesIn(path)).map((file) => resolve(path, file));
}

/** The test files that these paths name, sorted, and once each even when links lead to them. */
export async function findTests(folder: string, paths: string[], problems: ProblemList): Promise<string[]> {
  const byRealPath = new Map<string, string>();
  for (const path of paths) {
    if (skillSuffix.test(path)) {
      problems.add(startOf(path), 'a skill cannot run by itself; run a test that uses it');
      continue;
    }
    try {
      const files = (await testsAt(resolve(folder, path))).sort();
      if (files.length === 0)
        problems.add(
          startOf(path),
          'the folder has no *.qa.yaml file; go to your project, or have "qa-agent init" write one',
        );
      for (const file of files) {
        const real = await realpath(file);
        if (!byRealPath.has(real)) byRealPath.set(real, file);
      }
    } catch (error) {
      problems.add(startOf(path), `the path ${whyUnreadable(error)}`);
    }
  }
  return [...byRealPath.values()].sort();
}
