// Steps that need no model.

import { create } from '@bufbuild/protobuf';
import {
  type Action,
  type Fact,
  PathActionSchema,
  type PerformResponse,
  ProofSchema,
  type Read,
  type Sequence,
  Source,
} from '@qa-agent/proto';
import { asRead } from '@qa-agent/text/templates';
import { asTemplate } from '../contracts/recall.ts';
import { actConfirming } from '../language/confirm.ts';
import { bindAction, bindFact, bindLocator } from '../templates.ts';
import type { Task } from '../test-run.ts';
import type { CheckEvidence, Outcome } from '../verdict/evidence.ts';
import { namedSoFar, noteActions, noteCheck, orderCheck, type Terms } from './gather.ts';

const outcomeOf = ({ miss }: Pick<PerformResponse, 'miss'>, proof?: string): Outcome =>
  miss ? { kind: 'missed', miss, isWritten: true } : { kind: 'done', proof };

const termsOf = (task: Task): Terms => ({ usual: task.past.claim('', namedSoFar(task)), instruction: '' });

/** `action` is bound. */
export async function performExact(task: Task, action: Action, terms: Terms): Promise<PerformResponse> {
  const { run, scope, step, result, evidence } = task;
  const bound = create(PathActionSchema, { action, contract: asTemplate(terms.usual) });
  const request = {
    ...run.batch(scope, step.timeoutMs),
    source: Source.EXACT,
    actions: [bound],
    expectedError: step.expectedError || evidence.expectedError,
  };
  const { performed } = await actConfirming(task, request, async (next) => ({
    performed: await run.activities.perform(next),
  }));
  run.learnInterruptions([bound]);
  noteActions(task, performed.records, [terms]);
  for (const { description, idle, effect } of performed.records) {
    if (idle && !effect?.requested && !effect?.sideEffects.length) result.warnings.push(`${description} had no effect`);
  }
  return performed;
}

export async function runAction(task: Task, action: Action): Promise<Outcome> {
  const performed = await performExact(task, bindAction(action, task.scope.variables), termsOf(task));
  const [first] = performed.records;
  task.run.baseline = first?.before ?? task.run.baseline;
  const optional = first ? `${first.description} was carried out` : 'it is optional, and its element was not there';
  return outcomeOf(performed, action.optional ? optional : undefined);
}

export async function checkWritten(task: Task, fact: Fact): Promise<CheckEvidence> {
  const order = orderCheck(task, Source.EXACT, create(ProofSchema, { facts: [bindFact(fact, task.scope.variables)] }));
  return noteCheck(task, order, await task.run.activities.check(order));
}

export async function runCheck(task: Task, fact: Fact): Promise<Outcome> {
  await checkWritten(task, fact);
  return { kind: 'done' };
}

export async function runRead({ run, scope, step }: Task, { element, variable }: Read): Promise<Outcome> {
  const { leaseId, batchId, timeoutMs } = run.batch(scope, step.timeoutMs);
  const request = { leaseId, batchId, timeoutMs, element: bindLocator(element, scope.variables) };
  const read = await run.activities.readValue(request);
  if (!read.miss) scope.variables.set(variable, asRead(read.value));
  return outcomeOf(read, `the value was read into \${${variable}}`);
}

export async function runSequence(task: Task, { actions }: Sequence): Promise<Outcome> {
  const { run, scope, step } = task;
  const terms = termsOf(task);
  const bound = actions.map((action) => ({
    action: bindAction(action, scope.variables),
    contract: asTemplate(terms.usual),
  }));
  const request = { ...run.batch(scope, step.timeoutMs), source: Source.EXACT, timed: true, actions: bound };
  const performed = await run.activities.perform({ ...request, expectedError: step.expectedError });
  noteActions(task, performed.records, [terms]);
  run.baseline = performed.records[0]?.before ?? run.baseline;
  return outcomeOf(performed, 'each action was sent in its turn');
}
