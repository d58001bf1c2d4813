// Runs a list of steps in order, skills included, and stops at the first that does not pass.
import { create } from '@bufbuild/protobuf';
import {
  ActionKind,
  MemoryKeySchema,
  Phase,
  type SkillCall,
  Source,
  type Step,
  StepResultSchema,
  type Variable,
  Verdict,
} from '@qa-agent/proto';
import { Occurrences } from '@qa-agent/storage/step-keys';
import { bind, display, literal, references, type Variables } from '@qa-agent/text/templates';
import { Places, scriptOf } from '../contracts/place.ts';
import { isSamePlace, StepPast } from '../contracts/recall.ts';
import type { Resumption, Stop } from '../debugger.ts';
import { dropSteps, stopAt } from '../debugging.ts';
import { Notebook } from '../notebook.ts';
import { bindStep } from '../templates.ts';
import type { Entry, Scope, Task, TestRun } from '../test-run.ts';
import type { Outcome } from '../verdict/evidence.ts';
import { writeStepRuling } from '../verdict/results.ts';
import { ruleForNow } from '../verdict/verdict.ts';
import { leftBlank } from './blank-cells.ts';
import { natureOf, skips } from './condition-step.ts';
import { dispatch } from './dispatch.ts';

export async function openScope(
  run: TestRun,
  skills: string[],
  steps: Step[],
  given: Variables,
  own: Variable[],
  places: Places = Places.of(run.input.test),
): Promise<Scope> {
  const { test, unique } = run.input;
  const variables = new Map([['unique', literal(unique)], ...given]);
  for (const { name, value } of own) if (!given.has(name)) variables.set(name, bind(value, variables));

  const skill = skills.at(-1) ?? '';
  const key = create(MemoryKeySchema, {
    test: skill ? '' : test.name,
    skill,
    target: test.target?.name,
    variant: test.variant,
  });
  const notebook =
    run.notebooks.get(skill) ?? new Notebook(key, steps, run.activities, run.host.drafts, test.row !== undefined, test);
  run.notebooks.set(skill, notebook);
  if (!skill || steps.some(({ body }) => body.case === 'goal' || body.case === 'expectation')) {
    run.learnInterruptions(
      (await notebook.entries()).flatMap(({ path }) => path.map((step) => bindStep(step, variables))),
    );
  }
  if (!skill && !test.exploration) {
    const script = [test.location?.file ?? '', scriptOf(test), test.row?.id] as const;
    const lasting = new Map([...variables].filter(([name]) => !test.localeVariables.includes(name)));
    run.recalled = notebook.contractsOf(...script);
    run.phrasebooks = { ...notebook.phrasebooksOf(...script), variables: lasting };
  }
  return { variables, skills, notebook, occurrences: new Occurrences(), places };
}

/** The first page is opened when a step first needs it, so that requests in `setup` can prepare what it shows. */
async function openFirstPage({ run, scope, step }: Task, startUrl: () => string): Promise<Outcome | undefined> {
  if (run.hasOpened || ['request', 'code', 'email', 'mock', 'use'].includes(step.body.case ?? '')) return undefined;
  if (step.body.case === 'action' && step.body.value.kind === ActionKind.SWITCH_PERSON) return undefined;
  run.hasOpened = true;
  if (step.body.case === 'action' && step.body.value.kind === ActionKind.OPEN) return undefined;
  const actions = [{ action: { kind: ActionKind.OPEN, value: startUrl() } }];
  const { records, miss } = await run.activities.perform({
    ...run.batch(scope, step.timeoutMs),
    source: Source.EXACT,
    actions,
  });
  run.baseline = records[0]?.before;
  run.lastOrdinal = records[0]?.ordinal ?? 0;
  const { target } = run.input.test;
  const hint = target?.mobile ? '' : `. Is the app running at ${target?.url}?`;
  return miss && { kind: 'undecided', reason: miss.message + hint };
}

export function messageOf(error: unknown): string {
  // Temporal wraps an activity's error in one that only says that an activity failed.
  const cause = error instanceof Error && error.name === 'ActivityFailure' ? error.cause : error;
  return cause instanceof Error ? cause.message : String(cause);
}

interface Turn extends Pick<Task, 'step' | 'scope' | 'key' | 'place'> {
  phase: Phase;
}

export class StepRunner {
  readonly #run: TestRun;
  readonly #root: Scope;
  /** No step so far has left a doubt. */
  #isProved = true;

  constructor(run: TestRun, root: Scope) {
    this.#run = run;
    this.#root = root;
  }

  /** Answers whether the test can go on. Steps after one that ends it are listed, but not run. */
  async runAll(steps: Step[], phase: Phase, isGoing: boolean, scope: Scope = this.#root): Promise<boolean> {
    let going = isGoing;
    for (const step of steps) {
      const key = scope.occurrences.keyOf(step);
      const turn = { step, phase, scope, key, place: scope.places.next(step, key.occurrence) };
      if (going && skips(this.#run, turn, phase)) continue;
      if (going && step.body.case === 'use') going = await this.#runSkill(turn, step.body.value);
      else if (going) going = await (this.#run.host.debugger ? this.#debug(turn) : this.#runOne(turn, dispatch));
      else this.#list(turn);
    }
    return going;
  }

  stop(where: Pick<Stop, 'at' | 'step'>, scope: Scope = this.#root): Promise<Resumption> {
    const place = { step: '', occurrence: 0, after: '', values: '' };
    return stopAt(this.#run, scope, where, (step) =>
      this.#runOne({ step, phase: Phase.MAIN, scope, key: new Occurrences().keyOf(step), place }, dispatch),
    );
  }

  async #debug(turn: Turn): Promise<boolean> {
    const { results, host } = this.#run;
    const { length } = results;
    if (turn.phase === Phase.TEARDOWN) return this.#runOne(turn, dispatch);
    let [stopsBefore, hasQuit] = [host.debugger?.stopsBefore(turn.step), false];
    const work = async (task: Task): Promise<Outcome> => {
      if (stopsBefore) hasQuit = (await this.stop({ at: 'before', step: task.result }, turn.scope)) === 'quit';
      return hasQuit ? { kind: 'undecided', reason: 'the test was ended here' } : dispatch(task);
    };
    for (; !(await this.#runOne(turn, work)); stopsBefore = false) {
      const step = results[length];
      const resumption = hasQuit || !step ? 'quit' : await this.stop({ at: 'after', step }, turn.scope);
      if (resumption !== 'retry') return resumption === 'go';
      dropSteps(this.#run, length);
    }
    return true;
  }

  #list({ step, phase, scope, place }: Turn): Entry {
    const { results, steps, evidence: all } = this.#run;
    const text = display(bind(step.text, scope.variables));
    const result = create(StepResultSchema, { text, location: step.location, phase, skills: scope.skills });
    const nature = natureOf(step, this.#run.input.skills);
    const evidence = { text, phase, nature, actions: [], checks: [], expectedError: step.expectedError };
    const entry = { result, evidence, place, variables: new Map([...this.#root.variables, ...scope.variables]) };
    results.push(result);
    all.steps.push(evidence);
    steps.push(entry);
    return entry;
  }

  async #work(task: Task, work: (task: Task) => Promise<Outcome>): Promise<Outcome> {
    const { run, scope, step, place } = task;
    try {
      const unset = references(step.text).variables.find((name) => !scope.variables.has(name));
      if (unset) return { kind: 'undecided', reason: `\${${unset}} was never set` };
      const blank = run.input.test.row && leftBlank(step, scope.variables);
      if (blank) return { kind: 'undecided', reason: `${blank} is empty in this row, and the step needs it` };
      const unopened = await openFirstPage(task, () => bind(run.input.test.url, this.#root.variables));
      if (run.rehearsal && isSamePlace(run.rehearsal.from, place)) {
        const { problem } = await run.activities.addMock({ leaseId: run.leaseId, mock: run.rehearsal.mock });
        if (problem) return { kind: 'undecided', reason: problem };
      }
      return unopened ?? (await work(task));
    } catch (error) {
      return {
        kind: 'undecided',
        reason: run.host.isCancellation(error) ? 'the run was interrupted' : messageOf(error),
      };
    }
  }

  async #runOne(turn: Turn, work: (task: Task) => Promise<Outcome>): Promise<boolean> {
    const run = this.#run;
    const entry = this.#list(turn);
    const { result, evidence, place, variables } = entry;
    // With `--accept` the run is judged as a first one is.
    const past = new StepPast(
      run.input.accept ? { ...run.recalled, contracts: undefined } : run.recalled,
      place,
      variables,
    );
    result.startedAtMs = run.host.now();
    run.host.report({ kind: 'step-started', step: result });
    const outcome = await this.#work({ ...turn, ...entry, run, past }, work);
    evidence.ending = { outcome, actions: evidence.actions.length, checks: evidence.checks.length };
    evidence.excuse = run.host.excuse?.();
    const ruling = ruleForNow(evidence, run.evidence);
    writeStepRuling(result, ruling);
    this.#isProved &&= ruling.isProved;
    result.durationMs = run.host.now() - result.startedAtMs;
    run.host.report({ kind: 'step-ended', step: result });
    return ruling.verdict === Verdict.PASSED && !(run.rehearsal && isSamePlace(run.rehearsal.until, place));
  }

  async #runSkill(turn: Turn, call: SkillCall): Promise<boolean> {
    const { step, phase, scope: caller, place } = turn;
    const skill = this.#run.input.skills[call.skill];
    const given = new Map(call.inputs.map(({ name, value }) => [name, bind(value, caller.variables)]));
    let scope: Scope;
    try {
      if (!skill) throw new Error(`the bundle has no skill ${call.skill}`);
      const skills = [...caller.skills, call.skill];
      scope = await openScope(this.#run, skills, skill.steps, given, skill.variables, caller.places.inside(place));
    } catch (error) {
      return this.#runOne(turn, () => Promise.reject(error));
    }
    const { runId, test } = this.#run.input;
    const shared = {
      leaseId: this.#run.leaseId,
      key: JSON.stringify([runId, test.target?.name, test.target?.url, test.url, test.variant, call.skill, [...given]]),
    };
    // Adopting a state replaces the device's own, so only a device that has none yet may.
    const mayShare = skill.shared && !this.#run.hasOpened;
    // A state that cannot be shared only costs the time of running the skill.
    // Other locales may have to run the skill, and need its landmarks.
    const { own, inherited } = this.#run.phrasebooks;
    const mayAdopt =
      mayShare && !(test.target?.keepsLandmarks && own.landmarks.length + inherited.landmarks.length === 0);
    const adoption = mayAdopt ? await this.#run.activities.adoptState(shared).catch(() => undefined) : undefined;
    if (adoption?.adopted) {
      this.#run.hasOpened = true;
      for (const [name, value] of Object.entries(adoption.outputs)) caller.variables.set(name, value);
      const adopting = { ...turn, step: { ...step, text: `${step.text} (state shared by an earlier test)` } };
      const proof = 'the app honours the state that an earlier test of this run left';
      const isGoing = await this.#runOne(adopting, async () => ({ kind: 'done', proof }));
      Object.assign(this.#run.steps.at(-1) ?? {}, { isAdopted: true });
      return isGoing;
    }
    const passed = await this.runAll(skill.steps, phase, true, scope);
    const outputs = Object.fromEntries([...scope.variables].filter(([name]) => skill.outputs.includes(name)));
    for (const [name, value] of Object.entries(outputs)) caller.variables.set(name, value);
    if (mayShare && passed && this.#isProved)
      await this.#run.activities.shareState({ ...shared, outputs }).catch(() => undefined);
    return passed;
  }
}
