// Steps that need neither a model nor memory.
import { create } from '@bufbuild/protobuf';
import {
  type Action,
  CheckRecordSchema,
  type DataRequest,
  type Fact,
  type PathAction,
  PathActionSchema,
  type PerformResponse,
  type Read,
  Source,
  type Step,
  type StepResult,
} from '@qa-agent/proto';
import { bind, literal } from '@qa-agent/template';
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

export async function runRequest({ run, scope, step, result }: Task, request: DataRequest): Promise<void> {
  const { variables } = scope;
  const escaped = new Map([...variables].map(([name, value]) => [name, JSON.stringify(value).slice(1, -1)]));
  const { leaseId, batchId: actionId, timeoutMs } = run.batch(scope, step.timeoutMs);
  const bound = {
    ...request,
    url: bind(request.url, variables),
    headers: Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name, bind(value, variables)])),
    body: bind(request.body, request.json ? escaped : variables),
  };
  const { saved, problem } = await run.activities.sendRequest({ leaseId, actionId, timeoutMs, request: bound });
  // Without its data the test has judged nothing.
  if (problem) return giveUp(result, problem);
  for (const [name, value] of Object.entries(saved)) variables.set(name, literal(value));
  pass(result);
}
