import { resolve } from 'node:path';
import { printable } from '@qa-agent/report';
import { memoryFolder } from '@qa-agent/runner';
import { BadInput } from '@qa-agent/runner/bad-input';
import { readTests } from '@qa-agent/runner/project';
import { createFileMemory } from '@qa-agent/storage/memory';
import { toPlaywright } from '@qa-agent/test-language/playwright';
import { exitCodes } from '../exit.ts';
import { writeOut } from '../print.ts';

export interface ExportOptions {
  folder: string;
  paths: string[];
  out?: string;
  partial?: boolean;
  target?: string;
  variant?: string[];
}

export async function exportCommand({ folder, paths, out, partial, target, variant }: ExportOptions): Promise<number> {
  if (out !== undefined && !/\.[cm]?ts$/i.test(out))
    throw new BadInput('--out must name a TypeScript file, such as e2e/jobs.spec.ts');
  const bundle = await readTests(folder, process.env, { paths, target, filter: { variant } });
  const { spec, omissions, notes } = await toPlaywright(bundle, createFileMemory(memoryFolder(folder)));
  // A spec that silently checks less than its test would pass where the test fails.
  if (omissions.length > 0 && !partial)
    throw new BadInput(
      [...omissions, 'Nothing was written. With --partial, the spec leaves these out.'].map(printable).join('\n'),
    );
  for (const line of [...omissions.map((omission) => `left out: ${omission}`), ...notes])
    process.stderr.write(`${printable(line)}\n`);
  if (out !== undefined) await writeOut(resolve(folder, out), spec);
  process.stdout.write(out === undefined ? spec : `Wrote ${out}\n`);
  return exitCodes.ok;
}
