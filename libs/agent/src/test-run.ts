import type {
  ActionRecord,
  Mock,
  PathAction,
  Phrasebook,
  ScreenRef,
  Skill,
  Step,
  StepResult,
  Test,
} from '@qa-agent/proto';
import type { Occurrences, StepKey } from '@qa-agent/storage/step-keys';
import { display, type Variables } from '@qa-agent/text/templates';
import type { Activities } from './activity-types.ts';
import type { Place, Places } from './contracts/place.ts';
import type { Recalled, StepPast } from './contracts/recall.ts';
import type { Debugger } from './debugger.ts';
import { Meanings } from './language/meanings.ts';
import { merged, type Phrasebooks } from './language/phrasebook.ts';
import type { Drafts, Notebook } from './notebook.ts';
import type { Progress } from './progress.ts';
import { hasLostEffect, newErrorsOf } from './verdict/actions.ts';
import type { Evidence, StepEvidence } from './verdict/evidence.ts';
import { writeStepRuling } from './verdict/results.ts';
import { type Ruling, verdictOf } from './verdict/verdict.ts';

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
  /** Why a failure at this moment may not be the app's, if there is such a reason. */
  excuse?(): string | undefined;
  /** Runs steps that another program gives, in place of the test's own. */
  guide?(run: TestRun, scope: Scope): Promise<void>;
  /** Kept on a laptop only, as is `debugger`. */
  drafts?: Drafts;
  debugger?: Debugger;
  /** Runs clean-up even if the test has been cancelled. */
  uninterrupted<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** A test, or one use of a skill. */
export interface Scope {
  variables: Map<string, string>;
  skills: string[];
  notebook: Notebook;
  occurrences: Occurrences;
  places: Places;
  /** Set while the steps under an `if` of this depth are being passed over. */
  skipsBelow?: number;
}

/** A step of this run, whether or not it has run. */
export interface Entry {
  result: StepResult;
  evidence: StepEvidence;
  place: Place;
  /** The test's and the skill's, as they were when it began. */
  variables: Variables;
  /** It stands for a skill that did not run, because an earlier test shared its state. */
  isAdopted?: boolean;
  /** For an `if`: the steps that it passed over. */
  skipped?: Place[];
}

/** A step that is being run. */
export interface Task extends Entry {
  run: TestRun;
  scope: Scope;
  step: Step;
  key: StepKey;
  past: StepPast;
}

/** A replay with one write answered by a mock, which ends at the check that is to tell the difference. */
export interface Rehearsal {
  mock: Mock;
  from: Place;
  until: Place;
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
  /** Who is acting, in a test of several people. */
  person = '';
  readonly peopleWithPage = new Set<string>();
  /** Their browser has a page. */
  hasOpened = false;
  /** The screen before the latest step that acted. */
  baseline: ScreenRef | undefined;
  /** Where a guide has acted: the screen before that, by the index of the step after it. */
  readonly beforeGuide = new Map<number, ScreenRef>();
  readonly steps: Entry[] = [];
  readonly evidence: Evidence;
  recalled: Recalled = { contracts: undefined, isBorrowed: false };
  phrasebooks: Phrasebooks = { own: merged([]), inherited: merged([]), variables: new Map() };
  /** The landmarks that this run has met. */
  surveyed: Phrasebook = merged([]);
  meanings = new Meanings();
  rehearsal: Rehearsal | undefined;
  longPolls: string[] = [];
  stoppedFiles: string[] = [];
  /** What a model is told was done before this run began. */
  earlierSteps: string[] = [];
  /** The ordinal of the device's latest action. */
  lastOrdinal = 0;
  /** The step of each batch, whose id is its place here, from 1. */
  readonly #batches: (Entry | undefined)[] = [];

  constructor(input: TestInput, host: Host) {
    this.input = input;
    this.host = host;
    const { unique, accept = false } = input;
    this.evidence = { steps: [], unique, accept, isSettled: false, isReviewed: false, answers: {} };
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
    const batchId = String(this.#batches.push(this.steps.at(-1)));
    return { leaseId, batchId, timeoutMs, interruptions, variableValues: valuesOf(scope) };
  }

  stepOf(request: { batchId: string } | undefined): Entry | undefined {
    return this.#batches[Number(request?.batchId) - 1] ?? this.steps.at(-1);
  }

  record(step: StepResult, records: ActionRecord[]): void {
    for (const action of records) {
      step.actions.push(action);
      this.lastOrdinal = Math.max(this.lastOrdinal, action.ordinal);
      this.host.report({ kind: 'acted', step, action });
    }
  }

  /** Gives the verdict on the evidence so far, and writes it into the steps' results. */
  rule(): Ruling {
    const ruling = verdictOf(this.evidence);
    for (const [at, { result, evidence }] of this.steps.entries()) {
      const own = ruling.steps[at];
      if (own) writeStepRuling(result, own);
      for (const action of evidence.actions)
        Object.assign(action.record, { lostEffect: hasLostEffect(action), newErrors: newErrorsOf(action) });
    }
    return ruling;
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
    const finished = this.results.filter((step) => step !== current && step.verdict).map(({ text }) => text);
    return [...this.earlierSteps, ...finished].slice(-12).map((text) => text.slice(0, 200));
  }
}

export function valuesOf({ variables }: Scope): string[] {
  return [...variables.values()].map(display);
}
