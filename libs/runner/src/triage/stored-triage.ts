import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Triage, triageFormat } from '@qa-agent/analysis/triage';
import writeAtomically from 'write-file-atomic';
import { BadInput } from '../bad-input.ts';

export async function readTriage(runFolder: string): Promise<Triage | undefined> {
  const path = join(runFolder, 'triage.json');
  try {
    return triageFormat.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new BadInput(`${path} cannot be read by this qa-agent; upgrade it, or delete the file`);
  }
}

export function writeTriage(runFolder: string, triage: Triage): Promise<void> {
  return writeAtomically(join(runFolder, 'triage.json'), `${JSON.stringify(triage, null, 2)}\n`);
}
