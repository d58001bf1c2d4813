import { createFileMemory } from '@qa-agent/memory';
import { normalize } from '@qa-agent/screen';
import { nameOfTestFile } from '@qa-agent/test-file';
import { BadInput, exitCodes } from '../exit.ts';
import { memoryFolder } from '../local-backends.ts';

export interface ForgetOptions {
  folder: string;
  subject: string;
  step?: string;
  target?: string;
}

export async function forget({ folder, subject, step = '', target }: ForgetOptions): Promise<number> {
  const name = /\.ya?ml$/i.test(subject) ? nameOfTestFile(folder, subject) : subject;
  const store = createFileMemory(memoryFolder(folder));
  const stored = await store.list();
  let forgotten = 0;
  for (const { memory, revision } of stored) {
    const { key } = memory ?? {};
    if (!memory || !key || normalize(key.test || key.skill) !== normalize(name) || (target && key.target !== target))
      continue;
    const dropped = memory.steps.filter((entry) => normalize(entry.step).includes(normalize(step)));
    if (dropped.length === 0) continue;
    const steps = memory.steps.filter((entry) => !dropped.includes(entry));
    if (!(await store.save({ ...memory, steps }, revision)))
      throw new Error(`a run has just changed the memory of "${name}"; try again`);
    for (const entry of dropped) process.stdout.write(`Forgot "${entry.step}" on ${key.target}\n`);
    forgotten += dropped.length;
  }
  if (forgotten > 0) return exitCodes.ok;
  const known = [...new Set(stored.map(({ memory }) => `"${memory?.key?.test || memory?.key?.skill}"`))];
  throw new BadInput(
    `Nothing is remembered for "${name}"${step && ` with a step that says "${step}"`}. Remembered here: ${known.join(', ') || 'nothing'}`,
  );
}
