// Times this build's replay beside that of another checkout, each with the memory that it writes itself.
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { type Conditions, timeAgent } from './contenders.ts';
import type { Suite } from './suite.ts';
import { interleave, type Timed } from './timing.ts';

export async function timeBothBuilds(
  suite: Suite,
  conditions: Conditions,
  checkout: string,
  rounds: number,
): Promise<Record<'ours' | 'theirs', Timed[]>> {
  const other = { ...suite, folder: mkdtempSync(join(tmpdir(), 'qa-other-build-')) };
  const theirs = { ...conditions, program: resolve(checkout, 'dist/qa-agent.js') };
  try {
    cpSync(suite.folder, other.folder, { recursive: true, filter: (path) => !path.includes('.qa-agent') });
    // Only the examples come with memory, since a model learned them.
    if (existsSync(join(suite.folder, '.qa-agent/memory')))
      cpSync(resolve(checkout, 'examples/.qa-agent/memory'), join(other.folder, '.qa-agent/memory'), {
        recursive: true,
      });
    await timeAgent(suite, conditions, false);
    await timeAgent(other, theirs, false);
    return await interleave(rounds, {
      ours: () => timeAgent(suite, conditions),
      theirs: () => timeAgent(other, theirs),
    });
  } finally {
    rmSync(other.folder, { recursive: true });
  }
}
