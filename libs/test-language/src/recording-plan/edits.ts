// Each edit gives a new plan that is usable if the old one was.
import { create } from '@bufbuild/protobuf';
import { type PlanStep, PlanStepSchema, type RecordedEvent, type RecordingPlan } from '@qa-agent/proto';
import { isCheck, recordingLimits, wordingOf } from './plan.ts';

function replace(plan: RecordingPlan, at: number, count: number, ...steps: PlanStep[]): RecordingPlan {
  return { ...plan, steps: plan.steps.toSpliced(at, count, ...steps) };
}

function sentenceOf(parts: string[]): string {
  const [first = '', ...rest] = parts.join(', then ').slice(0, recordingLimits.wording - 2);
  return first.toUpperCase() + rest.join('');
}

/** Its goal only lists its actions, until someone rewords it. */
function stepOf(plan: RecordingPlan, events: RecordedEvent[], positions: number[]): PlanStep {
  const goal = positions.length > 1 ? sentenceOf(positions.map((at) => wordingOf(plan, events, at))) : '';
  return create(PlanStepSchema, { goal, events: positions });
}

/** Whether `goal` would replace a sentence that its actions were taken to fulfil. A goal that only lists them is none. */
export function isRewording(plan: RecordingPlan, events: RecordedEvent[], at: number, goal: string): boolean {
  const step = plan.steps[at];
  if (!step?.goal || step.dropsPath || !goal.trim()) return false;
  const listing = sentenceOf(step.events.map((position) => wordingOf(plan, events, position)));
  return ![listing, goal.trim()].some((words) => words.toLowerCase() === step.goal.toLowerCase());
}

/** With no goal, each of its actions becomes an exact step. */
export function setGoal(plan: RecordingPlan, at: number, goal: string, drops?: boolean): RecordingPlan {
  const positions = plan.steps[at]?.events;
  if (!positions) return plan;
  const groups = goal.trim() ? [positions] : positions.map((position) => [position]);
  const dropsPath = goal.trim() !== '' && (drops ?? plan.steps[at]?.dropsPath);
  return replace(
    plan,
    at,
    1,
    ...groups.map((events) => create(PlanStepSchema, { goal: goal.trim(), events, dropsPath })),
  );
}

export function canMerge({ steps }: RecordingPlan, events: RecordedEvent[], at: number): boolean {
  return [steps[at], steps[at + 1]].every((step) => step && !step.events.some((one) => isCheck(events[one])));
}

export function mergeWithNext(plan: RecordingPlan, events: RecordedEvent[], at: number): RecordingPlan {
  if (!canMerge(plan, events, at)) return plan;
  const pair = plan.steps.slice(at, at + 2);
  const goal = sentenceOf(pair.map((step) => step.goal || wordingOf(plan, events, step.events[0] ?? 0)));
  const dropsPath = pair.some((step) => step.dropsPath);
  return replace(plan, at, 2, create(PlanStepSchema, { goal, dropsPath, events: pair.flatMap((step) => step.events) }));
}

/** The old goal is true of neither half, so neither keeps it. */
export function splitStep(plan: RecordingPlan, events: RecordedEvent[], at: number, before: number): RecordingPlan {
  const positions = plan.steps[at]?.events ?? [];
  if (before <= 0 || before >= positions.length) return plan;
  const halves = [positions.slice(0, before), positions.slice(before)];
  return replace(plan, at, 1, ...halves.map((half) => stepOf(plan, events, half)));
}

export function moveStep(plan: RecordingPlan, at: number, to: number): RecordingPlan {
  const step = plan.steps[at];
  return step && plan.steps[to] ? replace(replace(plan, at, 1), to, 0, step) : plan;
}

export function removeStep(plan: RecordingPlan, at: number): RecordingPlan {
  return plan.steps[at] ? replace(plan, at, 1) : plan;
}

export function removeEvent(plan: RecordingPlan, position: number): RecordingPlan {
  const steps = plan.steps.map((step) => ({ ...step, events: step.events.filter((at) => at !== position) }));
  return { ...plan, steps: steps.filter((step) => step.events.length > 0) };
}
