import { stripVTControlCharacters } from 'node:util';
import { applyLabel, Dataset, DatasetProblem, freeze, type Marking } from '@qa-agent/golden';
import type { Label } from '@qa-agent/proto';
import { BadInput, exitCodes } from '../exit.ts';
import { readRun } from './stored-run.ts';

export function asBadInput(error: unknown): never {
  throw error instanceof DatasetProblem ? new BadInput(error.message) : error;
}

export function print(lines: string[]): number {
  process.stdout.write(`${stripVTControlCharacters(lines.join('\n'))}\n`);
  return exitCodes.ok;
}

export async function add(options: { run: string; to: string; tag?: string[] }): Promise<number> {
  const { run, artifacts } = await readRun(options.run);
  const added = await freeze(run, artifacts, new Dataset(options.to), options.tag).catch(asBadInput);
  if (added.length === 0)
    return print(['Nothing was added: the run is there already, or none of its steps reached a verdict.']);
  return print(
    added.map(
      ({ id, tasks }) =>
        `Added ${id}: ${tasks.length} tasks, ${tasks.flatMap(({ actions }) => actions).length} actions`,
    ),
  );
}

const labelInWords = (label: Label | undefined): string =>
  `${label?.rejected ? 'rejected' : 'labelled'} by ${label?.by}`;

export async function list(folder: string): Promise<number> {
  const cases = await new Dataset(folder).cases().catch(asBadInput);
  if (cases.length === 0) throw new BadInput(`${folder} holds no golden cases`);
  return print(
    cases.flatMap(({ id, tags, tasks }) => [
      [id, ...tags.map((tag) => `#${tag}`)].join(' '),
      ...tasks.flatMap(({ text, shouldFail, stale, label, actions }, task) => [
        `  ${task + 1}. ${text} (${[shouldFail && 'should fail', stale && 'stale', labelInWords(label)].filter(Boolean).join(', ')})`,
        ...actions.map((one, action) => `     ${action + 1}. ${one.description} (${labelInWords(one.label)})`),
      ]),
    ]),
  );
}

export async function label(folder: string, marking: Marking): Promise<number> {
  await applyLabel(new Dataset(folder), marking).catch(asBadInput);
  return print([`Labelled ${marking.caseId}`]);
}
