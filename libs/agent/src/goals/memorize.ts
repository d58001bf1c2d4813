// Turns the way that a goal was reached into what is remembered of it.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Fact,
  type Goal,
  type PathAction,
  PathActionSchema,
  type Proof,
  type StepMemory,
  StepMemorySchema,
} from '@qa-agent/proto';
import { bindStep, generalizeProof, generalizeStep, untraced } from '../templates.ts';
import type { Task } from '../test-run.ts';
import { asPathAction, type Trail } from './trail.ts';

const mostInstructions = 20;

export function memorize(
  task: Task,
  goal: Goal,
  trail: Trail,
  proof: Proof | undefined,
  old: StepMemory | undefined,
): void {
  const { key, evidence } = task;
  const { variables, notebook } = task.scope;
  if (!trail.path) {
    task.result.warnings.push('not remembered, because a wrong action changed data on the way');
    return;
  }
  const stepText = [goal.sentence, ...key.via].join('\n');
  const walked = trail.path.map(({ record, writtenAs, awaits = [] }) => ({
    ...generalizeStep(asPathAction(record), writtenAs ?? stepText, variables, writtenAs !== undefined),
    awaits,
  }));
  if (walked.length === 0 && old?.path.some(({ action }) => !action?.optional)) {
    task.result.warnings.push('the goal was already met, so nothing was tested by reaching it');
    return;
  }
  const optionalVia = goal.via.flatMap(({ body, text }) =>
    body.case === 'action' && body.value.optional && !old
      ? [create(PathActionSchema, { instruction: text, action: body.value })]
      : [],
  );
  const metNow = new Set(walked.map(({ action }) => JSON.stringify(action)));
  const unmet = (old?.path ?? []).filter(({ action }) => action?.optional && !metNow.has(JSON.stringify(action)));
  const path = [...unmet, ...(walked.some(({ action }) => action?.optional) ? [] : optionalVia), ...walked];

  const general = proof && generalizeProof(proof, goal.sentence, variables);
  const needed = walked.filter(({ action }) => !action?.optional && action?.kind !== ActionKind.WAIT);
  const traces: (PathAction['action'] | Fact)[] =
    needed.length > 0 ? needed.map(({ action }) => action) : (general?.facts ?? []);
  const shapedBy = proof ? goal.sentence : trail.path.map(({ writtenAs }) => writtenAs).join('\n');
  const current = new Set(path.map(({ instruction }) => instruction));
  const earlier = [...new Set(old ? instructionsOf(old) : [])].filter((instruction) => !current.has(instruction));
  const learned = {
    ...key,
    onlyFor: untraced(shapedBy, variables, traces),
    path,
    proof: general,
    earlierInstructions: earlier.slice(-mostInstructions),
  };
  notebook.note(create(StepMemorySchema, learned), variables);
  for (const action of evidence.actions)
    action.instruction = walked[trail.path.findIndex(({ record }) => record === action.record)]?.instruction;
  task.run.learnInterruptions(path.map((step) => bindStep(step, variables)));
}

export function instructionsOf({ earlierInstructions, path }: StepMemory): string[] {
  return [...earlierInstructions, ...path.map(({ instruction }) => instruction)].slice(-mostInstructions);
}
