// Acts and checks on a step's behalf, and adds what comes of it to the step's evidence.

import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type ActionRecord,
  CheckRecordSchema,
  type CheckResponse,
  type EarlierScreen,
  EarlierScreenSchema,
  type FactResult,
  type Proof,
  ProofSchema,
  type ScreenRef,
  Source,
} from '@qa-agent/proto';
import { looksBack, needsWholePage } from '@qa-agent/screen/fact-texts';
import { display } from '@qa-agent/text/templates';
import type { CheckOrder } from '../activity-types.ts';
import { followPrefixes } from '../language/prefixes.ts';
import { type Task, valuesOf } from '../test-run.ts';
import type { ActionEvidence, CheckEvidence } from '../verdict/evidence.ts';

export type Terms = Pick<ActionEvidence, 'usual' | 'instruction'>;

export const isNeeded = ({ action }: Pick<ActionRecord, 'action'>): boolean =>
  !action?.optional && action?.kind !== ActionKind.WAIT;

/** All that the test has said or entered, and what it is about to enter. */
export function namedSoFar({ run, scope, variables }: Task, upcoming: string[] = []): string {
  const entered = run.results.flatMap(({ text, actions }) => [
    text,
    ...actions.map(({ action }) => display(action?.value ?? '')),
  ]);
  return [...entered, ...valuesOf(scope), ...[...variables.values()].map(display), ...upcoming.map(display)].join('\n');
}

/** `terms` are those of the actions that were not optional, in order. */
export function noteActions({ run, step, result, evidence }: Task, records: ActionRecord[], terms: Terms[] = []): void {
  run.record(result, records);
  const expectedError = step.expectedError || evidence.expectedError;
  for (const [at, record] of records.filter((one) => isNeeded(one) && one.ordinal > 0).entries()) {
    const { usual, instruction } = terms[at] ?? {};
    if (usual?.standing === 'own') record.contract = usual.contract;
    evidence.actions.push({ record, usual, instruction, expectedError });
  }
  followPrefixes(run);
}

/** The screen before each step that has acted, the latest last. */
export function earlierScreens({ results, beforeGuide }: Task['run']): EarlierScreen[] {
  const befores = results.flatMap(({ text, actions }, at) => [
    { step: "the test's own code", screen: beforeGuide.get(at) },
    { step: text, screen: actions.find(isNeeded)?.before },
  ]);
  return befores.filter(({ screen }) => screen).map((before) => create(EarlierScreenSchema, before));
}

/** `proof` is bound. */
export function orderCheck(
  { run, scope, step, past }: Task,
  source: Source,
  proof: Proof,
  baseline?: ScreenRef,
): CheckOrder {
  const facts = proof.facts.map((fact) => past.withMatches(fact));
  return {
    ...run.batch(scope, step.timeoutMs),
    source,
    proof: { ...proof, facts },
    baseline,
    earlier: facts.some(looksBack) ? earlierScreens(run) : [],
    usual: past.surroundings,
    longPolls: run.recalled.contracts?.longPolls ?? [],
  };
}

export function noteCheck(
  task: Task,
  order: CheckOrder,
  response: CheckResponse,
  learned?: CheckEvidence['learned'],
): CheckEvidence {
  const { records, holds, facts, screen, health, pageStatus, after } = response;
  const { batchId, usual, source } = order;
  noteActions(task, records);
  task.result.check = create(CheckRecordSchema, { source, facts, screen });
  const passedBefore = order.proof.facts.every((fact) => task.past.knows(fact));
  const check = { batchId, holds, facts, screen, health, pageStatus, after, usual, learned, passedBefore };
  task.evidence.checks.push(check);
  return check;
}

export function dropCheck({ evidence }: Task, check: CheckEvidence | undefined): void {
  evidence.checks = evidence.checks.filter((one) => one !== check);
}

/** A model saw one screen, so what it says of a whole page is put to the device too, which knows whether the page has loaded. */
export async function noteJudgement(
  task: Task,
  sentence: string,
  results: FactResult[],
  screen: ScreenRef | undefined,
): Promise<boolean> {
  const { run, evidence, result } = task;
  const after = run.lastOrdinal;
  const facts = results.map((one) => ({ ...one, turnedTrueAfter: one.fact?.fresh ? after : 0 }));
  evidence.checks.push({ batchId: '', holds: true, facts, screen, pageStatus: 0, after, isJudged: true });
  const absences = results.flatMap(({ fact }) => (fact && needsWholePage(fact) ? { ...fact, fresh: false } : []));
  if (absences.length === 0) return true;
  const judged = result.check;
  const order = orderCheck(task, Source.MEMORY, create(ProofSchema, { facts: absences }));
  const response = await run.activities.check(order);
  const note = 'The model did not see that';
  const { holds } = noteCheck(task, order, response, { sentence, baseline: undefined, isGoal: false, note });
  if (holds) result.check = judged;
  return holds;
}
