// Steps that need neither a model nor memory.
import { create } from '@bufbuild/protobuf';
import {
  type Action,
  CheckRecordSchema,
  type Fact,
  type PathAction,
  PathActionSchema,
  type PerformResponse,
  type Read,
  type Sequence,
  Source,
  type Step,
  type StepResult,
} from '@qa-agent/proto';
import { literal } from '@qa-agent/template';
import { endOnExactMiss, evidenceOfFacts, fail, giveUp, pass, unmetInWords } from './outcome.ts';
import { bindAction, bindFact, bindLocator } from './templates.ts';
import type { Scope, TestRun } from './test-run.ts';

/** A step that is being run. */
export interface Task {
  run: TestRun;
  scope: Scope;
  step: Step;
  result: StepResult;
}

export async function performExact({ run, scope, step, result }: Task, action: Action): Promise<PerformResponse> {
  const bound: PathAction = create(PathActionSchema, { action: bindAction(action, scope.variables) });
  const performed = await run.activities.perform({
    ...run.batch(scope, step.timeoutMs),
    source: Source.EXACT,
    actions: [bound],
  });
  run.learnInterruptions([bound]);
  run.record(result, performed.records);
  for (const { description, idle, effect } of performed.records) {
    if (idle && !effect?.requested) result.warnings.push(`${description} had no effect`);
  }
  return performed;
}

export async function runAction(task: Task, action: Action): Promise<void> {
  const { records, miss } = await performExact(task, action);
  task.run.baseline = records[0]?.before ?? task.run.baseline;
  if (miss) endOnExactMiss(task.result, miss);
  else pass(task.result);
}

export async function runCheck({ run, scope, step, result }: Task, fact: Fact): Promise<void> {
  const proof = { facts: [bindFact(fact, scope.variables)] };
  const { holds, facts, screen, records } = await run.activities.check({
    ...run.batch(scope, step.timeoutMs),
    source: Source.EXACT,
    proof,
  });
  run.record(result, records);
  result.check = create(CheckRecordSchema, { source: Source.EXACT, facts, screen });
  if (holds) return pass(result);
  const evidence = evidenceOfFacts(facts, screen);
  (facts.some(({ unclear }) => unclear) ? giveUp : fail)(result, unmetInWords(evidence), evidence);
}

export async function runRead({ run, scope, step, result }: Task, { element, variable }: Read): Promise<void> {
  const request = { leaseId: run.leaseId, element: bindLocator(element, scope.variables), timeoutMs: step.timeoutMs };
  const { value, miss } = await run.activities.readValue(request);
  if (miss) return endOnExactMiss(result, miss);
  scope.variables.set(variable, literal(value));
  pass(result);
}

export async function runSequence({ run, scope, step, result }: Task, { actions }: Sequence): Promise<void> {
  const bound = actions.map((action) => ({ action: bindAction(action, scope.variables) }));
  const request = { ...run.batch(scope, step.timeoutMs), source: Source.EXACT, timed: true, actions: bound };
  const { records, miss } = await run.activities.perform(request);
  run.record(result, records);
  run.baseline = records[0]?.before ?? run.baseline;
  if (miss) endOnExactMiss(result, miss);
  else pass(result);
}
