// The ways to a goal that need no model: its remembered path, and its `via`. Whichever is taken, the checks that are
// written in `via` all run.

import {
  type Action,
  type ActionRecord,
  type Fact,
  type Goal,
  type Miss,
  MissReason,
  type PathAction,
  type Proof,
  Source,
  type Step,
  type StepMemory,
} from '@qa-agent/proto';
import { bind, display } from '@qa-agent/text/templates';
import { asTemplate, hintOf } from '../contracts/recall.ts';
import { actConfirming } from '../language/confirm.ts';
import { checkWritten, performExact } from '../steps/exact-steps.ts';
import { dropCheck, isNeeded, namedSoFar, noteActions, noteCheck, orderCheck, type Terms } from '../steps/gather.ts';
import { bindAction, bindProof, bindStep } from '../templates.ts';
import type { Task } from '../test-run.ts';
import type { CheckEvidence } from '../verdict/evidence.ts';
import { Trail } from './trail.ts';

/** Where a way ended: at an element that was not there, at a written check that did not hold, or at the goal's facts. */
export interface Arrival {
  miss?: Miss;
  isRefuted?: boolean;
  proof?: CheckEvidence;
}

interface WrittenCheck {
  step: Step;
  fact: Fact;
}

const keyOf = ({ kind, text, within, value }: Fact): string => JSON.stringify([kind, text, within, value]);
const isNeededStep = ({ body }: Step): boolean => body.case === 'action' && !body.value.optional;
// The element has been waited for already.
const secondLookMs = 1000;

export class Walk {
  readonly trail = new Trail();
  readonly #task: Task;
  readonly #goal: Goal;
  /** The checks before the last action of `via` that have yet to run, in order. */
  readonly #owed: WrittenCheck[];
  readonly #closing: WrittenCheck[];
  /** Those that have run since the last action. */
  #awaits: Fact[] = [];
  #terms: Terms[] = [];
  #mayProbe = false;

  constructor(task: Task, goal: Goal) {
    this.#task = task;
    this.#goal = goal;
    const checksIn = (steps: Step[]): WrittenCheck[] =>
      steps.flatMap((step) => (step.body.case === 'check' ? { step, fact: step.body.value } : []));
    const end = goal.via.findLastIndex(({ body }) => body.case !== 'check') + 1;
    this.#owed = checksIn(goal.via.slice(0, end));
    this.#closing = checksIn(goal.via.slice(end));
  }

  get sentence(): string {
    return display(bind(this.#goal.sentence, this.#task.scope.variables));
  }

  add(records: ActionRecord[], writtenAs?: string): void {
    for (const record of records) {
      this.trail.add(record, { writtenAs, awaits: isNeeded(record) ? this.#awaits.splice(0) : [] });
      this.#mayProbe ||= isNeeded(record);
    }
  }

  #serving(action: Action): Action {
    const sentence = bind(this.#goal.sentence, this.#task.scope.variables);
    return action.element && !action.optional ? { ...action, element: { ...action.element, sentence } } : action;
  }

  /** Does nothing for a check that has run already. */
  async #check(fact: Fact): Promise<boolean> {
    const at = this.#owed.findIndex((owed) => keyOf(owed.fact) === keyOf(fact));
    const [owed] = at < 0 ? [] : this.#owed.splice(at, 1);
    if (owed) this.#awaits.push(owed.fact);
    return !owed || (await checkWritten({ ...this.#task, step: owed.step }, fact)).holds;
  }

  /** Off the written way, a check is taken at the first screen after an action on which it holds. */
  async probe(): Promise<void> {
    for (let [owed] = this.#owed; owed && this.#mayProbe; [owed] = this.#owed) {
      const shown = this.#task.result.check;
      const check = await checkWritten({ ...this.#task, step: { ...owed.step, timeoutMs: secondLookMs } }, owed.fact);
      if (!check.holds) {
        this.#task.result.check = shown;
        return dropCheck(this.#task, check);
      }
      this.#awaits.push(...this.#owed.splice(0, 1).map(({ fact }) => fact));
    }
  }

  /** Runs the checks that are left, as they are written. */
  async finish(): Promise<void> {
    for (const { step, fact } of [...this.#owed.splice(0), ...this.#closing])
      if (!(await checkWritten({ ...this.#task, step }, fact)).holds) return;
  }

  #learned(): CheckEvidence['learned'] {
    return { sentence: this.sentence, baseline: this.trail.start, isGoal: this.trail.start !== undefined };
  }

  async prove(proof: Proof | undefined): Promise<Arrival> {
    if (!proof?.facts.length) return {};
    const order = orderCheck(this.#task, Source.MEMORY, bindProof(proof, this.#task.scope.variables), this.trail.start);
    return { proof: noteCheck(this.#task, order, await this.#task.run.activities.check(order), this.#learned()) };
  }

  async #perform(
    actions: PathAction[],
    terms: Terms[],
    proof: Proof | undefined,
    expectedError: number,
  ): Promise<Arrival> {
    const task = { ...this.#task, step: { ...this.#task.step, expectedError } };
    const { run, scope, step } = task;
    const request = { ...run.batch(scope, step.timeoutMs), source: Source.MEMORY, actions, expectedError };
    const order = proof?.facts.length
      ? orderCheck(task, Source.MEMORY, bindProof(proof, scope.variables), this.trail.start)
      : undefined;
    const { performed, checked } = await actConfirming(task, request, (next, done) => {
      const baseline = order?.baseline ?? done.find(({ action }) => !action?.optional)?.before;
      return run.activities.replay(next, order && { ...order, baseline });
    });
    this.add([...performed.records, ...(checked?.records ?? [])]);
    noteActions(task, performed.records, terms);
    return { miss: performed.miss, proof: order && checked && noteCheck(task, order, checked, this.#learned()) };
  }

  async replay(memory: StepMemory): Promise<Arrival> {
    const { path, proof } = memory;
    const { scope, past, run } = this.#task;
    const bound = path.map((step) => bindStep(step, scope.variables));
    const named = namedSoFar(
      this.#task,
      bound.map(({ action }) => action?.value ?? ''),
    );
    const terms = bound.map((step, at): Terms => {
      const { instruction = '' } = path[at] ?? {};
      const isInherited = scope.notebook.isInherited(memory);
      const isTestsOwn = scope.skills.length === 0 && !run.input.test.row && !isInherited;
      const hint = run.input.accept ? undefined : hintOf(step, isTestsOwn);
      // For another persona or flag, a control may rightly do nothing.
      if (hint && isInherited) hint.contract.changed = false;
      return { instruction, usual: (isNeeded(step) ? past.claim(instruction, named) : undefined) ?? hint };
    });
    this.#terms = terms.filter((_, at) => isNeeded(bound[at] ?? {}));
    const actions = bound.map((step, at) => ({
      ...step,
      action: step.action && this.#serving(step.action),
      contract: asTemplate(terms[at]?.usual),
      awaits: [],
    }));
    // A path is taken an action at a time if it does not say where a check belongs, or if its actions differ in what they expect.
    const isUnplaced = path.flatMap(({ awaits }) => awaits).length < this.#owed.length;
    const written = this.#goal.via.filter(isNeededStep);
    const hasOwnError = written.some(({ expectedError }) => expectedError > 0);
    const starts = path.flatMap(({ awaits }, at) =>
      at === 0 || awaits.length > 0 || isUnplaced || hasOwnError ? at : [],
    );
    for (const [turn, start] of starts.entries()) {
      const end = starts[turn + 1] ?? path.length;
      for (const fact of path[start]?.awaits ?? []) if (!(await this.#check(fact))) return { isRefuted: true };
      if (isUnplaced) await this.probe();
      const own = terms.slice(start, end).filter((_, at) => isNeeded(bound[start + at] ?? {}));
      const expectedError =
        written[this.trail.taken.filter(isNeeded).length]?.expectedError || this.#task.step.expectedError;
      const arrival = await this.#perform(
        actions.slice(start, end),
        own,
        end === path.length ? proof : undefined,
        expectedError,
      );
      if (arrival.miss || end === path.length) return arrival;
    }
    return this.prove(proof);
  }

  /** From the action at which the remembered path missed, if `via` has one that stands for it. */
  resumption({ reason }: Miss, memory: StepMemory): number | undefined {
    const written = this.#goal.via.filter(isNeededStep);
    const done = this.trail.taken.filter(isNeeded).length;
    const next = written[done];
    const isLinedUp = done === 0 || written.length === memory.path.filter(isNeeded).length;
    if (next?.body.case !== 'action' || !isLinedUp || this.trail.hasWritten) return undefined;
    // Its like is there in another row, which `via` would take unless it knows the row by something else than memory does.
    const row = next.body.value.element?.within.toLowerCase();
    const anchors = memory.path.filter(isNeeded)[done]?.action?.element?.signature?.item ?? [];
    const knowsBetter = Boolean(row) && !anchors.some((anchor) => anchor.toLowerCase().includes(row ?? ''));
    const isGone =
      reason === MissReason.NOT_FOUND ||
      (knowsBetter && [MissReason.OTHER_CONTEXT, MissReason.AMBIGUOUS].includes(reason));
    return isGone ? (done === 0 ? 0 : this.#goal.via.indexOf(next)) : undefined;
  }

  async followVia(resumedAt?: number): Promise<Arrival> {
    const { via } = this.#goal;
    const { scope } = this.#task;
    const isLinedUp = this.#terms.length === via.filter(isNeededStep).length;
    for (const [at, step] of via.slice(0, via.length - this.#closing.length).entries()) {
      const { body } = step;
      if (at < (resumedAt ?? 0)) continue;
      if (body.case === 'check' && !(await this.#check(body.value))) return { isRefuted: true };
      if (body.case !== 'action') continue;
      const done = this.trail.taken.filter(isNeeded).length;
      const timeoutMs = at === resumedAt ? secondLookMs : step.timeoutMs;
      const action = this.#serving(bindAction(body.value, scope.variables));
      const usual = isLinedUp && !action.optional ? this.#terms[done]?.usual : undefined;
      const { records, miss } = await performExact({ ...this.#task, step: { ...step, timeoutMs } }, action, { usual });
      this.add(records, step.text);
      if (miss) return { miss };
    }
    return {};
  }
}
