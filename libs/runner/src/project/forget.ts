import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Memory } from '@qa-agent/proto';
import { normalize } from '@qa-agent/screen';
import { createFileBaselines, createFileMemory, isContractOf, withoutContracts } from '@qa-agent/storage/memory';
import { hasSentences, nameOfTestFile, projectPath } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import { memoryFolder } from '../folders.ts';

export interface ForgetOptions {
  folder: string;
  subject: string;
  step?: string;
  target?: string;
}

/** What is left of a memory that has the subject's name. */
function afterForgetting(memory: Memory, { folder, subject, step = '' }: ForgetOptions): Memory {
  const isChosen = (entry: { step: string }): boolean => normalize(entry.step).includes(normalize(step));
  const file = /\.ya?ml$/i.test(subject) && projectPath(folder, resolve(folder, subject));
  // Contracts under a path that is gone may be this test's, from before it moved.
  const isOwn = (test: { file: string }): boolean =>
    !file || test.file === file || !existsSync(resolve(folder, test.file));
  // Of tests that share a name, only one can have learned steps.
  const areOthers = file && !memory.contracts.every(isOwn) && !hasSentences(folder, file);
  const steps = areOthers ? memory.steps : memory.steps.filter((entry) => !isChosen(entry));
  return withoutContracts({ ...memory, steps }, (contract, test) => isOwn(test) && isChosen(contract));
}

function stepsLost(before: Memory, after: Memory): Set<string> {
  const entriesOf = ({ steps, contracts }: Memory): { step: string }[] => [
    ...steps,
    ...contracts.flatMap((test) => test.steps),
  ];
  const left = new Set(entriesOf(after));
  return new Set(entriesOf(before).flatMap((entry) => (left.has(entry) ? [] : entry.step)));
}

export async function forgetSteps(options: ForgetOptions, say: (line: string) => void): Promise<void> {
  const { folder, subject, step = '', target } = options;
  const name = /\.ya?ml$/i.test(subject) ? nameOfTestFile(folder, subject) : subject;
  const store = createFileMemory(memoryFolder(folder));
  const stored = await store.list();
  const isNamed = (own: string = ''): boolean => normalize(own) === normalize(name);
  const skill = stored.map(({ memory }) => memory?.key?.skill).find(isNamed) ?? name;
  const mayBeSkill = !/\.qa\.ya?ml$/i.test(subject);
  let forgotten = 0;
  for (const { memory, revision } of stored) {
    const { key } = memory ?? {};
    if (!memory || !key || (target && key.target !== target)) continue;
    // The contracts of a skill's steps are in the memory of each test that uses it.
    const left = isNamed(key.test || key.skill)
      ? afterForgetting(memory, options)
      : withoutContracts(
          memory,
          (contract) =>
            mayBeSkill && isContractOf(contract, { skill }) && normalize(contract.step).includes(normalize(step)),
        );
    const lost = stepsLost(memory, left);
    if (lost.size === 0) continue;
    if (!(await store.save(left, revision)))
      throw new Error(`a run has just changed the memory of "${name}"; try again`);
    const user = isNamed(key.test || key.skill) ? '' : ` in "${key.test}"`;
    for (const text of lost) say(`Forgot "${text}"${user} on ${key.target}`);
    forgotten += lost.size;
  }
  const test = stored.map(({ memory }) => memory?.key?.test).find(isNamed) ?? name;
  const hadScreens = !step && (await createFileBaselines(memoryFolder(folder)).forget(test, target));
  if (hadScreens && forgotten === 0) say(`Forgot the screens of "${test}"`);
  if (forgotten > 0 || hadScreens) return;
  const known = [...new Set(stored.map(({ memory }) => `"${memory?.key?.test || memory?.key?.skill}"`))];
  throw new BadInput(
    `Nothing is remembered for "${name}"${step && ` with a step that says "${step}"`}. Remembered here: ${known.join(', ') || 'nothing'}`,
  );
}
