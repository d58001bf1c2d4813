// A `do` step: replayed from memory, else taken by its `via`, and from wherever those stop, planned.
import { create } from '@bufbuild/protobuf';
import {
  type ActionRecord,
  CheckRecordSchema,
  type Fact,
  type Goal,
  HealingSchema,
  type Miss,
  MissReason,
  MissSchema,
  ModelFaultKind,
  type PathAction,
  Source,
  type StepMemory,
  Verdict,
} from '@qa-agent/proto';
import { bind, display, references } from '@qa-agent/template';
import { performExact, runCheck, type Task } from './exact-steps.ts';
import { instructionsOf, memorize } from './memorize.ts';
import type { StepKey } from './notebook.ts';
import { evidenceOfFacts, evidenceOfMiss, fail, giveUp, healWasRejected, pass, unmetInWords } from './outcome.ts';
import { plan } from './planning.ts';
import { bindProof, bindStep } from './templates.ts';
import { Trail } from './trail.ts';

/** Where replay or `via` stopped short. */
interface Shortfall {
  miss: Miss;
  /** Every action was carried out, and only the proof failed. */
  pathCompleted?: boolean;
  /** A sign that the app broke, which healing must not work around. */
  suspicion?: string;
}

function suspicionIn(records: ActionRecord[], path: PathAction[]): string | undefined {
  const needed = path.filter(({ action }) => !action?.optional);
  for (const [position, { effect, idle, description }] of records.filter(({ action }) => !action?.optional).entries()) {
    const remembered = needed[position]?.effect;
    const error = effect?.errors.find((seen) => !remembered?.errors.includes(seen));
    if (error) return `${description} caused an error that it did not cause before: ${display(error)}`;
    if (idle && remembered?.changed) return `${description} no longer has any effect on screen`;
  }
  return undefined;
}

/** The path ended on another route, with nothing on it that it usually brings up. A renamed route alone is not that. */
function strayIn(records: ActionRecord[], path: PathAction[]): string | undefined {
  const last = records.findLast(({ action }) => !action?.optional);
  const [now, usual] = [last?.effect, path.findLast(({ action }) => !action?.optional)?.effect];
  if (
    !now?.route ||
    !usual?.route ||
    now.route === usual.route ||
    usual.appeared.some((text) => now.appeared.includes(text))
  )
    return undefined;
  return `${last?.description} led to ${display(now.route)}, and not to ${display(usual.route)} as before`;
}

async function replay(
  { run, scope, step, result }: Task,
  trail: Trail,
  memory: StepMemory,
): Promise<Shortfall | undefined> {
  const actions = memory.path.map((action) => bindStep(action, scope.variables));
  const proof = memory.proof && bindProof(memory.proof, scope.variables);
  const request = { ...run.batch(scope, step.timeoutMs), source: Source.MEMORY, actions };
  const { performed, checked } = await run.activities.replay(request, proof);
  const records = [...performed.records, ...(checked?.records ?? [])];
  for (const record of records) trail.add(record);
  run.record(result, records);
  if (checked)
    result.check = create(CheckRecordSchema, { source: Source.MEMORY, facts: checked.facts, screen: checked.screen });

  const suspicion = suspicionIn(performed.records, actions);
  if (performed.miss) return { miss: performed.miss, suspicion };
  // A skill rightly leaves its callers on different pages, as signing in does, and so does a path with variables.
  const hasVariables = references(JSON.stringify(memory.path.map(({ action }) => action))).variables.length > 0;
  const mayEndAnywhere = checked || scope.skills.length > 0 || hasVariables;
  const message = mayEndAnywhere ? undefined : strayIn(performed.records, actions);
  if (message)
    return {
      miss: create(MissSchema, { reason: MissReason.NOT_FOUND, message, screen: records.at(-1)?.after }),
      suspicion,
    };
  if (!checked || checked.holds) {
    if (suspicion) result.warnings.push(suspicion);
    // With no proof to go by, a path that misbehaved has shown nothing.
    if (suspicion && !checked) run.doubted.push(result);
    return undefined;
  }
  const unmet = unmetInWords(evidenceOfFacts(checked.facts, checked.screen));
  const miss = create(MissSchema, { reason: MissReason.NOT_FOUND, message: unmet, screen: checked.screen });
  return { miss, suspicion, pathCompleted: actions.some(({ action }) => !action?.optional) };
}

/** A check in `via` that does not hold ends the step, as it would anywhere else. */
async function followVia(task: Task, trail: Trail, { via }: Goal): Promise<Shortfall | undefined> {
  let awaits: Fact[] = [];
  for (const step of via) {
    if (step.body.case === 'check') {
      await runCheck({ ...task, step }, step.body.value);
      if (task.result.verdict !== Verdict.PASSED) return undefined;
      task.result.verdict = Verdict.VERDICT_UNSPECIFIED;
      awaits.push(step.body.value);
    } else if (step.body.case === 'action') {
      const { records, miss } = await performExact({ ...task, step }, step.body.value);
      for (const record of records)
        trail.add(record, { writtenAs: step.text, awaits: record.action?.optional ? [] : awaits });
      if (!step.body.value.optional) awaits = [];
      if (miss) return { miss };
    }
  }
  return undefined;
}

/** The checks that `via` ends with. They are run as written after every replay, and never healed. */
function closingChecks({ via }: Goal): Goal['via'] {
  return via.slice(via.findLastIndex(({ body }) => body.case !== 'check') + 1);
}

/** Answers whether the goal was met. */
async function finishByPlanning(
  task: Task,
  key: StepKey,
  goal: Goal,
  trail: Trail,
  memory: StepMemory | undefined,
  shortfall: Shortfall | undefined,
): Promise<boolean> {
  const { run, scope, result } = task;
  const inWords = (template: string): string => display(bind(template, scope.variables));
  const { miss, pathCompleted } = shortfall ?? {};
  const hint =
    miss &&
    (pathCompleted
      ? `The usual actions were all done, but the usual proof is missing: ${miss.message}`
      : `The usual way stopped: ${miss.message}`);
  const knownInstructions = memory ? instructionsOf(memory).map(inWords) : [];
  const planned = await plan(task, trail, { goal: bind(goal.sentence, scope.variables), knownInstructions, hint });
  const { screen } = planned;

  if (planned.kind === 'met') {
    memorize(task, key, goal, trail, planned.proof, memory);
    if (memory) {
      const after = trail.taken.map(({ instruction, description }) => instruction || description);
      result.healing = create(HealingSchema, {
        miss,
        before: memory.path.map(({ instruction }) => inWords(instruction)),
        after,
        replaced: memory,
      });
    }
    result.learned = !memory;
    return true;
  }
  if (planned.kind === 'broken') {
    fail(result, `suspected bug: ${planned.why}`, { expected: inWords(goal.sentence), observed: planned.why, screen });
  } else if (planned.kind !== 'no-model') {
    giveUp(result, planned.why, { screen, plannerStopped: true, missReason: miss?.reason ?? 0 });
  } else if (!miss || planned.fault.kind !== ModelFaultKind.NOT_CONFIGURED) {
    giveUp(result, planned.fault.message, { screen, modelFault: planned.fault.kind });
  } else if (pathCompleted) {
    Object.assign(result, evidenceOfMiss(result, miss));
    result.warnings.push(`every action replayed, but the usual outcome did not follow: ${miss.message}`);
    run.doubted.push(result);
    return true;
  } else {
    giveUp(
      result,
      `${miss.message}. A model could look for another way: ${planned.fault.message}`,
      evidenceOfMiss(result, miss),
    );
  }
  return false;
}

export async function runGoal(task: Task, goal: Goal): Promise<void> {
  const { run, scope, step, result } = task;
  const key = scope.occurrences.keyOf(step);
  const memory = await scope.notebook.recall(key, scope.variables);
  // With no action and no proof, there is nothing that a replay could show.
  const usable = memory && (memory.path.length > 0 || memory.proof?.facts.length) ? memory : undefined;
  const trail = new Trail();
  const hasWay = usable !== undefined || goal.via.length > 0;
  const shortfall = usable ? await replay(task, trail, usable) : await followVia(task, trail, goal);
  if (result.reason) return;

  if (shortfall?.suspicion) {
    return fail(result, `suspected bug: ${shortfall.suspicion}`, evidenceOfMiss(result, shortfall.miss));
  }
  if (shortfall?.miss.reason === MissReason.UNREACHABLE) return giveUp(result, shortfall.miss.message);
  if (usable?.healRejected) {
    if (shortfall)
      return giveUp(result, `${shortfall.miss.message}. ${healWasRejected}`, evidenceOfMiss(result, shortfall.miss));
    scope.notebook.note({ ...usable, healRejected: false }, scope.variables);
  }
  const needsPlanning = !hasWay || shortfall !== undefined;
  if (needsPlanning && !(await finishByPlanning(task, key, goal, trail, usable, shortfall))) return;
  if (!needsPlanning && !usable) {
    memorize(task, key, goal, trail, undefined, undefined);
    result.learned = true;
  }
  run.baseline = trail.start ?? run.baseline;
  pass(result);
  for (const check of usable || needsPlanning ? closingChecks(goal) : []) {
    if (result.verdict === Verdict.PASSED && check.body.case === 'check')
      await runCheck({ ...task, step: check }, check.body.value);
    run.doubted = run.doubted.filter((doubted) => doubted !== result);
  }
}
