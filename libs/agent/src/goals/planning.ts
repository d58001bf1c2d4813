// The model's loop: decide, act, and decide again, until the goal is proved or there is a reason to stop.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  CheckRecordSchema,
  type FactResult,
  type ModelFault,
  type PathAction,
  PathActionSchema,
  type Proof,
  type ScreenRef,
  Source,
} from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import type { Decision } from '../activity-types.ts';
import { noteActions } from '../steps/gather.ts';
import { type Task, valuesOf } from '../test-run.ts';
import type { Walk } from './walk.ts';

export type Planned = { screen: ScreenRef | undefined } & (
  | { kind: 'met'; proof: Proof; facts: FactResult[] }
  | { kind: 'broken' | 'stopped'; why: string }
  | { kind: 'no-model'; fault: ModelFault }
);

export interface Brief {
  /** A bound template. */
  goal: string;
  knownInstructions: string[];
  /** Why memory or `via` did not get there. */
  hint: string | undefined;
}

const mostRejections = 3;
const goBack = create(PathActionSchema, { instruction: 'Go back', action: { kind: ActionKind.BACK } });

function budgetSpent({ run, result }: Task): string | undefined {
  const { timeMs = Infinity, tokens = Infinity } = run.input.test.budget ?? {};
  const used = result.modelCalls.reduce((sum, call) => sum + call.inputTokens + call.outputTokens, 0);
  if (used >= tokens) return `${tokens} tokens`;
  return run.host.now() - result.startedAtMs >= timeMs ? `${timeMs / 1000} s` : undefined;
}

/** Answers what to tell the planner if the action could not be carried out. */
async function act(task: Task, walk: Walk, next: PathAction, reasoning: string): Promise<string | undefined> {
  const { run, scope, step } = task;
  await walk.probe();
  const request = { ...run.batch(scope, step.timeoutMs), interruptions: [], source: Source.PLANNER, actions: [next] };
  const { records, miss } = await run.activities.perform({ ...request, expectedError: step.expectedError });
  for (const record of records) record.reasoning = reasoning;
  walk.add(records);
  noteActions(task, records);
  return miss && `${JSON.stringify(display(next.instruction))} did not work: ${miss.message}`;
}

function conclude({ result }: Task, { choice, reasoning, screen }: Decision): Planned | undefined {
  if (choice.kind === 'fault') return { kind: 'no-model', fault: choice.fault, screen };
  if (choice.kind === 'stuck')
    return { kind: 'stopped', why: `the planner found no way to the goal: ${reasoning}`, screen };
  if (choice.kind !== 'done' && choice.kind !== 'broken') return undefined;
  result.check = create(CheckRecordSchema, { source: Source.PLANNER, facts: choice.facts, reasoning, screen });
  return choice.kind === 'done'
    ? { kind: 'met', proof: choice.proof, facts: choice.facts, screen }
    : { kind: 'broken', why: reasoning, screen };
}

export async function plan(task: Task, walk: Walk, { goal, knownInstructions, hint }: Brief): Promise<Planned> {
  const { run, scope, result } = task;
  const { trail } = walk;
  const mostActions = run.input.test.budget?.actions ?? Infinity;
  let rejections: string[] = [];
  let turnedDown: Record<string, string> = {};
  let screen: ScreenRef | undefined;
  let sequel: Decision['sequel'];
  const stop = (why: string): Planned => ({ kind: 'stopped', why, screen });
  const overBudget = (spent: string): Planned =>
    stop(`the step's budget of ${spent} is spent; split the goal, or raise budget`);

  for (let acted = 0; rejections.length <= mostRejections; ) {
    const spent = budgetSpent(task);
    if (spent) return overBudget(spent);
    run.host.report({ kind: 'asking', step: result });
    const decision = await run.activities.decide({
      leaseId: run.leaseId,
      target: run.input.test.target,
      goal,
      finishedSteps: run.finishedSteps(result),
      recentActions: trail.recentInWords(),
      knownInstructions,
      feedback: [...(hint && acted === 0 ? [hint] : []), ...rejections],
      files: run.input.test.files,
      variableValues: valuesOf(scope),
      baseline: trail.start,
      turnedWrongAt: trail.turnedWrongAt ?? trail.last?.before,
      lastWasIdle: trail.last?.idle ?? false,
      hadEffect: trail.hadEffect,
      sequel,
      turnedDown,
    });
    const { choice, reasoning } = decision;
    screen = decision.screen;
    result.modelCalls.push(...decision.calls);
    if (decision.lastWasMistake) trail.markLastAsMistake();
    trail.closeDetour(screen, choice.kind === 'act' && choice.skipsDetour);
    const conclusion = conclude(task, decision);
    if (conclusion) return conclusion;

    const next = choice.kind === 'act' ? choice.step : goBack;
    const objection =
      choice.kind === 'rejected'
        ? choice.why
        : next.action?.kind === ActionKind.BACK
          ? trail.prepareBacktrack()
          : trail.objectionTo(next, screen);
    if (!objection && trail.wouldLoop(next, screen))
      return stop(`the planner is going in circles: ${display(next.instruction)}`);
    if (!objection && acted >= mostActions) return overBudget(`${mostActions} actions`);
    const failure = objection ?? (await act(task, walk, next, reasoning));
    if (!objection) acted++;
    rejections = failure ? [...rejections, failure] : [];
    if (!objection) turnedDown = {};
    else if (choice.kind === 'rejected' && decision.proposal) turnedDown[decision.proposal] = choice.why;
    sequel = failure || trail.lastMayHaveSubmitted ? undefined : decision.sequel;
  }
  return stop(
    `the planner's proposals were turned down ${rejections.length} times; the last because: ${rejections.at(-1)}`,
  );
}
