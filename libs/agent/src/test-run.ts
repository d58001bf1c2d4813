import type { ActionRecord, PathAction, ScreenRef, Skill, StepResult, Test } from '@qa-agent/proto';
import { display } from '@qa-agent/template';
import type { Activities } from './activities.ts';
import type { Notebook, Occurrences } from './notebook.ts';
import type { Progress } from './progress.ts';

export interface TestInput {
  /** The same for all tests that were started together. */
  runId: string;
  /** Different for every attempt at every test. */
  attemptId: string;
  /** The value of `${unique}`. */
  unique: string;
  bundleKey: string;
  test: Test;
  skills: Record<string, Skill>;
  /** Leave memory as it is. */
  frozen: boolean;
  /** Record what the app now does as the contract, and say what changed. */
  accept?: boolean;
}

/** All that differs between the command and a Temporal workflow. */
export interface Host {
  activities: Activities;
  now(): number;
  report(progress: Progress): void;
  isCancellation(error: unknown): boolean;
  /** Runs clean-up even if the test has been cancelled. */
  uninterrupted<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** A test, or one use of a skill. */
export interface Scope {
  variables: Map<string, string>;
  skills: string[];
  notebook: Notebook;
  occurrences: Occurrences;
}

/** What the steps of one test share. */
export class TestRun {
  readonly input: TestInput;
  readonly host: Host;
  readonly results: StepResult[] = [];
  /** By skill name, with the test's own under "". */
  readonly notebooks = new Map<string, Notebook>();
  readonly interruptions: PathAction[] = [];
  leaseId = '';
  hasOpened = false;
  /** The screen before the latest step that acted. */
  baseline: ScreenRef | undefined;
  /** Steps whose outcome nothing has confirmed. The next check that passes does. */
  doubted: StepResult[] = [];
  #batches = 0;

  constructor(input: TestInput, host: Host) {
    this.input = input;
    this.host = host;
  }

  get activities(): Activities {
    return this.host.activities;
  }

  /** The fields that every request to act or check starts with. */
  batch(
    scope: Scope,
    timeoutMs: number,
  ): { leaseId: string; batchId: string; timeoutMs: number; interruptions: PathAction[]; variableValues: string[] } {
    const { leaseId, interruptions } = this;
    return { leaseId, batchId: String(++this.#batches), timeoutMs, interruptions, variableValues: valuesOf(scope) };
  }

  record(step: StepResult, records: ActionRecord[]): void {
    for (const action of records) {
      step.actions.push(action);
      this.host.report({ kind: 'acted', step, action });
    }
  }

  learnInterruptions(path: PathAction[]): void {
    const keyOf = ({ action }: PathAction): string => JSON.stringify(action?.element);
    for (const step of path) {
      if (step.action?.optional && !this.interruptions.some((known) => keyOf(known) === keyOf(step)))
        this.interruptions.push(step);
    }
  }

  /** What a model is told of the test so far. */
  finishedSteps(current: StepResult): string[] {
    return this.results
      .filter((step) => step !== current && step.verdict)
      .slice(-12)
      .map(({ text }) => text.slice(0, 200));
  }
}

export function valuesOf({ variables }: Scope): string[] {
  return [...variables.values()].map(display);
}
