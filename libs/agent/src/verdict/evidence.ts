// All that a verdict rests on. Steps and evaluators only add to it.
import type {
  ActionRecord,
  CheckResponse,
  Contract,
  Miss,
  Phase,
  Reversal,
  ScreenRef,
  StepResult,
  Surroundings,
  Translation,
  Verdict,
} from '@qa-agent/proto';

export type Details = Partial<
  Pick<StepResult, 'expected' | 'observed' | 'screen' | 'missReason' | 'modelFault' | 'plannerStopped'>
>;

/** How a step's own work ended. What its actions and checks showed is judged apart. */
export type Outcome =
  /** `proof` says what it did, for a step with no action or check to show. */
  | { kind: 'done'; proof?: string }
  /** Only a written step can blame the app for an element that is not there. */
  | { kind: 'missed'; miss: Miss; isWritten: boolean; note?: string }
  /** A business check, an `events` step, or a model and its second look, found the step false. */
  | { kind: 'refuted'; reason: string; details: Details }
  | { kind: 'undecided'; reason: string; details?: Details };

export interface Usual {
  /** In the form that is shown, with no templates. */
  contract: Contract;
  /**
   * `own` is from this test's last pass here. `borrowed` is from another target, or from before the test was edited.
   * `hint` is what the action did when its goal was learned, perhaps by another test.
   */
  standing: 'own' | 'borrowed' | 'hint';
  /** The test's variables had other values in that pass. */
  hasOtherValues?: boolean;
  /** It is what the action does in the test's own language. */
  isTranslated?: boolean;
  /** For a hint that is this test's own: the requests that then succeeded. */
  accepted?: string[];
}

export interface ActionEvidence {
  record: ActionRecord;
  usual?: Usual;
  expectedError: number;
  /** What its contract is kept under. Unset for a detour, which has none. */
  instruction?: string;
}

export interface CheckEvidence extends Omit<CheckResponse, '$typeName' | 'records'> {
  batchId: string;
  /** Set for facts that stand for a sentence. */
  learned?: {
    sentence: string;
    /** The screen before the latest step that acted. */
    baseline: ScreenRef | undefined;
    /** Later checks may still decide a goal, but nothing else can decide an `expect`. */
    isGoal: boolean;
    /** Why no model decided, if the facts do not hold. */
    note?: string;
  };
  /** A model has just found the sentence true, and named these facts. */
  isJudged?: boolean;
  passedBefore?: boolean;
  usual?: Surroundings;
  reversal?: Reversal;
}

/** A model's word on two texts that were aligned, or on whether a text is absent in translation too. */
export interface MeaningEvidence {
  verdict: Verdict;
  why: string;
  pair?: Translation;
  absent?: string;
  /** The screen's texts that might say it. */
  unread?: string[];
}

export type StepNature = 'check' | 'condition' | 'other';

export interface StepEvidence {
  nature?: StepNature;
  text: string;
  phase: Phase;
  /** Unset for a step that did not run. The counts say how much evidence it had when it ended. */
  ending?: { outcome: Outcome; actions: number; checks: number };
  actions: ActionEvidence[];
  checks: CheckEvidence[];
  meanings?: MeaningEvidence[];
  /** It found a text through its translation. */
  isReadBack?: boolean;
  /** The status with which one of its requests is meant to fail. */
  expectedError: number;
  /** Why a failure here may not be the app's. */
  excuse?: string;
}

/** What a model, or a replay, said to a question that the verdict left open. */
export interface Answer {
  yes: boolean;
  why: string;
  /** For a refusal, what the check that shows it expects. */
  shownBy?: string;
}

export interface SuspectedBug {
  step: number;
  title: string;
  expected: string;
  observed: string;
  screen: ScreenRef | undefined;
  isConfirmed: boolean;
}

export interface Evidence {
  steps: StepEvidence[];
  /** The main steps that an `if` passed over, which are not among `steps`. */
  skipped?: StepNature[];
  /** The value of `${unique}`. */
  unique: string;
  /** A person has said that what the app now does is meant. */
  accept: boolean;
  /** Every write has ended or timed out, and every check has been looked at again. */
  isSettled: boolean;
  /** The evaluator has searched the logs and screens for bugs. */
  isReviewed: boolean;
  /** A certificate or a proxy stopped a request, so nothing is taken for a bug. */
  isObstructed?: boolean;
  /** Why the run could not begin, or be settled or reviewed. */
  fault?: string;
  /** By the question's id. */
  answers: Record<string, Answer>;
  bug?: SuspectedBug;
}
