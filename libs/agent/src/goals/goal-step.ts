// A `do` step: replayed from memory, else taken by its `via`, and from wherever those stop, planned.
import { create } from '@bufbuild/protobuf';
import {
  type FactResult,
  type Goal,
  HealingSchema,
  type Miss,
  MissReason,
  MissSchema,
  ModelFaultKind,
  type Proof,
  type StepMemory,
} from '@qa-agent/proto';
import { bind, display, references } from '@qa-agent/text/templates';
import { healWasRejected } from '../notebook.ts';
import { dropCheck, noteJudgement } from '../steps/gather.ts';
import type { Task } from '../test-run.ts';
import { isOnUsualRoute, lacksUsualTexts, routeInWords } from '../verdict/actions.ts';
import type { Outcome } from '../verdict/evidence.ts';
import { detailsOfFacts, unmetInWords } from '../verdict/finding.ts';
import { breakageIn, hasFailedWrite } from '../verdict/steps.ts';
import { instructionsOf, memorize } from './memorize.ts';
import { plan } from './planning.ts';
import { type Arrival, Walk } from './walk.ts';

const done: Outcome = { kind: 'done' };

/** The path ended on another route, with nothing on it that it usually brings up. A renamed route alone is not that. */
function strayIn({ evidence, scope }: Task, { path }: StepMemory): Miss | undefined {
  const last = evidence.actions.at(-1);
  if (!last?.usual?.contract.route || !last.record.effect?.route || isOnUsualRoute(last) || !lacksUsualTexts(last))
    return undefined;
  if (last.usual.standing === 'hint') {
    // A skill rightly leaves its callers on different pages, as signing in does, and so does a path with variables.
    const hasVariables = references(JSON.stringify(path.map(({ action }) => action))).variables.length > 0;
    if (scope.skills.length > 0 || hasVariables) return undefined;
    last.usual.standing = 'borrowed';
  }
  return create(MissSchema, { reason: MissReason.NOT_FOUND, message: routeInWords(last), screen: last.record.after });
}

function shortfallOf(task: Task, { miss, proof }: Arrival, memory: StepMemory | undefined): Miss | undefined {
  if (miss || !proof) return miss ?? (memory && strayIn(task, memory));
  if (proof.holds) return undefined;
  const message = unmetInWords(detailsOfFacts(proof.facts, proof.screen));
  return create(MissSchema, { reason: MissReason.NOT_FOUND, message, screen: proof.screen });
}

function remember(
  task: Task,
  goal: Goal,
  { trail }: Walk,
  proof: Proof | undefined,
  old: StepMemory | undefined,
  miss: Miss | undefined,
): void {
  memorize(task, goal, trail, proof, old);
  // Another variant's way was never this one's, so nothing has been healed.
  task.result.learned = !old || task.scope.notebook.isInherited(old);
  if (!old || task.result.learned) return;
  const before = old.path.map(({ instruction }) => display(bind(instruction, task.scope.variables)));
  const after = trail.taken.map(({ instruction, description }) => instruction || description);
  task.result.healing = create(HealingSchema, { miss, before, after, replaced: old });
}

/** The path was walked whole, and a fact that no longer held has been given up. */
function noteChangedProof({ result }: Task, { proof }: Arrival, facts: FactResult[]): void {
  const after = facts.map(({ expected }) => expected);
  if (!result.healing || !proof?.facts.some(({ holds, expected }) => !holds && !after.includes(expected))) return;
  result.healing = {
    ...result.healing,
    before: proof.facts.map(({ expected }) => expected),
    after,
    changedCheck: true,
  };
}

async function finishByPlanning(
  task: Task,
  goal: Goal,
  walk: Walk,
  memory: StepMemory | undefined,
  arrival: Arrival,
  miss: Miss | undefined,
): Promise<Outcome> {
  const { variables } = task.scope;
  const hint =
    miss &&
    (arrival.proof && walk.trail.start
      ? `The usual actions were all done, but the usual proof is missing: ${miss.message}`
      : `The usual way stopped: ${miss.message}`);
  const knownInstructions = memory ? instructionsOf(memory).map((text) => display(bind(text, variables))) : [];
  const planned = await plan(task, walk, { goal: bind(goal.sentence, variables), knownInstructions, hint });
  const { screen } = planned;
  if (miss && planned.kind === 'no-model' && planned.fault.kind === ModelFaultKind.NOT_CONFIGURED) {
    const note = `A model could look for another way: ${planned.fault.message}`;
    if (arrival.proof?.learned) arrival.proof.learned.note = note;
    // A path that was walked whole is left to the verdict, which later checks can inform.
    return arrival.miss ? { kind: 'missed', miss, isWritten: false, note } : done;
  }
  dropCheck(task, arrival.proof);
  switch (planned.kind) {
    case 'met':
      if (!(await noteJudgement(task, walk.sentence, planned.facts, screen))) return done;
      remember(task, goal, walk, planned.proof, memory, miss);
      noteChangedProof(task, arrival, planned.facts);
      return done;
    case 'broken':
      return {
        kind: 'refuted',
        reason: `suspected bug: ${planned.why}`,
        details: { expected: walk.sentence, observed: planned.why, screen },
      };
    case 'stopped':
      return {
        kind: 'undecided',
        reason: planned.why,
        details: { screen, plannerStopped: true, missReason: miss?.reason ?? 0 },
      };
    case 'no-model':
      return { kind: 'undecided', reason: planned.fault.message, details: { screen, modelFault: planned.fault.kind } };
  }
}

async function reachGoal(task: Task, goal: Goal, walk: Walk): Promise<Outcome | 'refuted'> {
  const { run, scope, key, evidence } = task;
  const recalled = await scope.notebook.recall(key, scope.variables);
  // With no action and no proof, there is nothing that a replay could show.
  const memory = recalled && (recalled.path.length > 0 || recalled.proof?.facts.length) ? recalled : undefined;
  let arrival = memory ? await walk.replay(memory) : await walk.followVia();

  const firstMiss = arrival.miss;
  const mayResume = memory && firstMiss && !memory.healRejected && !breakageIn(evidence);
  const resumedAt = mayResume ? walk.resumption(firstMiss, memory) : undefined;
  if (resumedAt !== undefined) {
    const taken = walk.trail.taken.length;
    arrival = await walk.followVia(resumedAt);
    if (arrival.miss && walk.trail.taken.length === taken) arrival = { miss: firstMiss };
    if (!arrival.miss && !arrival.isRefuted) arrival = await walk.prove(memory?.proof);
  }
  if (arrival.isRefuted) return 'refuted';

  const miss = shortfallOf(task, arrival, memory);
  if (!miss && (memory || goal.via.length > 0)) {
    if (memory?.healRejected) scope.notebook.note({ ...memory, healRejected: false }, scope.variables);
    if (!memory || resumedAt !== undefined) remember(task, goal, walk, memory?.proof, memory, firstMiss);
    return done;
  }
  if (miss?.reason === MissReason.UNREACHABLE) return { kind: 'undecided', reason: miss.message };
  if (miss?.reason === MissReason.MISLABELLED) return { kind: 'missed', miss, isWritten: false };
  if (miss && (breakageIn(evidence) || memory?.healRejected || hasFailedWrite(evidence, run.evidence))) {
    dropCheck(task, arrival.proof);
    return { kind: 'missed', miss, isWritten: false, note: memory?.healRejected ? healWasRejected : undefined };
  }
  return finishByPlanning(task, goal, walk, memory, arrival, miss);
}

export async function runGoal(task: Task, goal: Goal): Promise<Outcome> {
  const walk = new Walk(task, goal);
  const outcome = await reachGoal(task, goal, walk);
  // The check that did not hold is in the evidence, and speaks for itself.
  if (outcome === 'refuted') return done;
  if (outcome.kind !== 'done') return outcome;
  task.run.baseline = walk.trail.start ?? task.run.baseline;
  await walk.finish();
  return task.evidence.actions.length + task.evidence.checks.length > 0
    ? done
    : { kind: 'done', proof: 'nothing was in its way' };
}
