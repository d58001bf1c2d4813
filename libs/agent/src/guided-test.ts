// A test whose steps come one at a time, from a program that also acts on the device between them.
import { Phase, type ScreenRef, type Step, type StepResult, type TestResult, Verdict } from '@qa-agent/proto';
import { Occurrences } from '@qa-agent/storage/step-keys';
import type { Variables } from '@qa-agent/text/templates';
import { settle } from './closing.ts';
import { runTest, saveMemory } from './run-test.ts';
import { StepRunner } from './steps/run-steps.ts';
import type { Host, Scope, TestInput, TestRun } from './test-run.ts';
import { judgeStep, stopsTheTest } from './verdict/steps.ts';

export interface GuidedStep {
  step: Step;
  /** They stay set for later steps. */
  variables: Variables;
  /** Set if the guide has acted since the last step: the ordinal of that, and the screen before it. */
  foreign?: { ordinal: number; before: ScreenRef | undefined };
}

export interface StepEnd {
  result: StepResult;
  /** No later step can make the test pass. Without this, one may still clear a doubt. */
  stops: boolean;
}

interface Underway {
  run: TestRun;
  scope: Scope;
  runner: StepRunner;
  end(): void;
}

export class GuidedTest {
  readonly #underway: Underway;
  readonly #result: Promise<TestResult>;
  readonly #occurrences = new Occurrences();
  #hasStopped = false;

  /** Throws if the test cannot begin, as when its memory is unreadable. */
  static start(input: TestInput, host: Host): Promise<GuidedTest> {
    return new Promise((resolve, reject) => {
      const guide = (run: TestRun, scope: Scope): Promise<void> =>
        new Promise((end) => resolve(new GuidedTest({ run, scope, runner: new StepRunner(run, scope), end }, result)));
      // Nothing here can repeat what the guide did, or knows yet whether the guide will be content.
      const test = { ...input.test, steps: [], noRerun: true };
      const result = runTest({ ...input, test, frozen: true }, { ...host, guide });
      result.then(({ reason }) => reject(new Error(reason)), reject);
    });
  }

  private constructor(underway: Underway, result: Promise<TestResult>) {
    this.#underway = underway;
    this.#result = result;
    underway.run.hasOpened = true;
  }

  /** Returns once the step's writes have ended. Steps after one that stopped the test can only tidy up. */
  async take({ step, variables, foreign }: GuidedStep): Promise<StepEnd> {
    const { run, scope, runner } = this.#underway;
    const { evidence } = run;
    for (const [name, value] of variables) scope.variables.set(name, value);
    if (foreign) [run.lastOrdinal, run.baseline] = [foreign.ordinal, foreign.before];
    if (foreign?.before) run.beforeGuide.set(run.results.length, foreign.before);
    run.input.test.steps.push(step);
    scope.notebook.addStep(this.#occurrences.keyOf(step));

    evidence.isSettled = false;
    const isGoing = await runner.runAll([step], this.#hasStopped ? Phase.TEARDOWN : Phase.MAIN, true);
    await settle(run);
    run.rule();
    const last = run.steps.at(-1);
    if (!last) throw new Error('the step was not listed');
    const context = { ...evidence, actions: evidence.steps.flatMap(({ actions }) => actions) };
    const stops = !isGoing || judgeStep(last.evidence, context).some(stopsTheTest);
    this.#hasStopped ||= stops;
    return { result: last.result, stops };
  }

  /** With `fault`, the test does not pass, whatever its steps showed. */
  end(fault?: string): Promise<TestResult> {
    this.#underway.run.evidence.fault ??= fault;
    this.#underway.end();
    return this.#result;
  }

  /** Saves what a test that passed has learned. Answers with what went wrong, if anything did. */
  async remember(): Promise<string[]> {
    const result = await this.#result;
    const earlier = result.warnings.length;
    if (result.verdict === Verdict.PASSED) await saveMemory(this.#underway.run, result);
    return result.warnings.slice(earlier);
  }
}
