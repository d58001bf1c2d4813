import type { DescMessage, MessageInitShape } from '@bufbuild/protobuf';
import type {
  AcquireRequestSchema,
  AcquireResponse,
  AddMockRequestSchema,
  AddMockResponse,
  AdoptStateRequestSchema,
  AdoptStateResponse,
  AwaitDownloadRequestSchema,
  AwaitDownloadResponse,
  BusinessCheck,
  Candidate,
  CheckRequest,
  CheckResponse,
  CompareMeaningsRequestSchema,
  CompareMeaningsResponse,
  ConditionSchema,
  EventMismatch,
  EventsCheck,
  FactResult,
  InvestigateResponse,
  JudgeRequest,
  JudgeResponse,
  Logs,
  Memory,
  MemoryKey,
  ModelCall,
  ModelFault,
  PathAction,
  PerformRequestSchema,
  PerformResponse,
  Proof,
  ReadValueRequestSchema,
  ReadValueResponse,
  ReportRequestSchema,
  ReportResponse,
  RunHistory,
  ScreenRef,
  SendRequestRequestSchema,
  SendRequestResponse,
  SettleResponse,
  ShareStateRequestSchema,
  StepResult,
  Suspect,
  Target,
  Test,
  TrackingChange,
} from '@qa-agent/proto';
import type { ProofreadActivities } from './bugs/proofread-types.ts';
import type { ExploreActivities } from './explore/activities.ts';
import type { SightActivities } from './sight-types.ts';

type Init<Desc extends DescMessage> = MessageInitShape<Desc>;

export type CheckOrder = Pick<
  CheckRequest,
  'leaseId' | 'batchId' | 'timeoutMs' | 'interruptions' | 'source' | 'baseline' | 'usual' | 'longPolls'
> & { proof: Proof; condition?: Init<typeof ConditionSchema> } & Partial<Pick<CheckRequest, 'earlier'>>;

export interface DecisionRequest {
  leaseId: string;
  target: Target | undefined;
  /** A bound template. The planner may type only the secrets that it names. */
  goal: string;
  finishedSteps: string[];
  recentActions: string[];
  knownInstructions: string[];
  feedback: string[];
  files: string[];
  variableValues: string[];
  /** The screen before the goal's first action. */
  baseline: ScreenRef | undefined;
  /** The screen before a wrong turn, to learn whether the next action could have been taken from there. */
  turnedWrongAt: ScreenRef | undefined;
  /** The last action changed nothing, which is evidence enough that the app is broken. */
  lastWasIdle: boolean;
  /** Something came of the goal's actions, besides a highlight under the pointer. */
  hadEffect: boolean;
  /** The last decision's, if its action was carried out. */
  sequel?: Sequel;
  /** Why each `proposal` since the last action was turned down, so that no model is asked about it again. */
  turnedDown?: Record<string, string>;
}

/** Actions that the planner has named ahead, by their elements' indexes in `screen`. */
export interface Sequel {
  screen: ScreenRef;
  candidates: Candidate[];
  reasoning: string;
}

export type Choice =
  | { kind: 'act'; step: PathAction; skipsDetour: boolean }
  | { kind: 'done'; proof: Proof; facts: FactResult[] }
  | { kind: 'broken'; facts: FactResult[] }
  | { kind: 'backtrack' | 'stuck' }
  /** The proposal did not survive the cross-check. */
  | { kind: 'rejected'; why: string }
  | { kind: 'fault'; fault: ModelFault };

export interface Decision {
  choice: Choice;
  /** A hash of the planner's reply and its screen. */
  proposal?: string;
  reasoning: string;
  lastWasMistake: boolean;
  screen: ScreenRef | undefined;
  calls: ModelCall[];
  sequel?: Sequel;
}

export interface JudgementRequest extends Partial<Pick<JudgeRequest, 'earlier' | 'isKept' | 'replaces'>> {
  leaseId: string;
  sentence: string;
  /** In place of the one that is on the device. */
  screen?: ScreenRef;
  baseline: ScreenRef | undefined;
  finishedSteps: string[];
}

export interface Judgement {
  response: JudgeResponse;
  screen: ScreenRef | undefined;
}

export interface BusinessCheckRequest {
  leaseId: string;
  bundleKey: string;
  /** With its inputs as they are shown. */
  check: BusinessCheck;
  timeoutMs: number;
}

export interface BusinessCheckOutcome {
  /** `broke` is for a check that went wrong itself. */
  answer: 'holds' | 'fails' | 'broke';
  message: string;
  screen: ScreenRef | undefined;
}

/** Where one attempt's analytics events are. */
export interface EventOrigin {
  leaseId: string;
  unique: string;
  fromNats: boolean;
}

export interface EventsRequest extends EventOrigin {
  /** With its variables filled in. */
  check: EventsCheck;
  timeoutMs: number;
}

export interface EventsOutcome {
  mismatch?: EventMismatch;
  /** Why the events cannot be judged, if they cannot. */
  doubt?: string;
}

export interface ReviewRequest {
  leaseId: string;
  unique: string;
  test: Test;
  steps: StepResult[];
  /** What earlier passes did is no longer to be held against the app. */
  accept: boolean;
  bundleKey: string;
  /** The modules of the business checks that ran. */
  checkModules: string[];
  /** Set in a replay: what it is to show again. */
  sought?: Suspect;
}

export interface PassNote {
  key: string;
  history: RunHistory;
}

export interface Review {
  suspects: Suspect[];
  /** Only with a suspect or a failed step. */
  logs?: Logs;
  logsKey?: string;
  videoKey?: string;
  /** For a test whose last action has to work: the screen that it led to. */
  outcome?: ScreenRef;
  trackingChanges: TrackingChange[];
  /** Unset where the history needs no change. */
  note?: PassNote;
}

export interface Recalled {
  memory: Memory | undefined;
  /** What saving must find unchanged. Empty when the target has no memory of its own. */
  revision: string;
}

/** Everything that a test does to the world. Arguments and results are plain JSON, with no pixels or secret values. */
export interface Activities extends ExploreActivities, ProofreadActivities, SightActivities {
  acquire(request: Init<typeof AcquireRequestSchema>): Promise<AcquireResponse>;
  release(leaseId: string): Promise<void>;
  perform(request: Init<typeof PerformRequestSchema>): Promise<PerformResponse>;
  check(request: CheckOrder): Promise<CheckResponse>;
  /** A whole path and then its proof, if it has one. One activity, as an activity costs as much as an action. */
  replay(
    path: Init<typeof PerformRequestSchema>,
    proof: CheckOrder | undefined,
  ): Promise<{ performed: PerformResponse; checked?: CheckResponse }>;
  /** Waits for what the last action still owes. */
  settle(leaseId: string, needlessFiles?: string[]): Promise<SettleResponse>;
  readValue(request: Init<typeof ReadValueRequestSchema>): Promise<ReadValueResponse>;
  sendRequest(request: Init<typeof SendRequestRequestSchema>): Promise<SendRequestResponse>;
  addMock(request: Init<typeof AddMockRequestSchema>): Promise<AddMockResponse>;
  awaitDownload(request: Init<typeof AwaitDownloadRequestSchema>): Promise<AwaitDownloadResponse>;
  shareState(request: Init<typeof ShareStateRequestSchema>): Promise<unknown>;
  adoptState(request: Init<typeof AdoptStateRequestSchema>): Promise<AdoptStateResponse>;
  runBusinessCheck(request: BusinessCheckRequest): Promise<BusinessCheckOutcome>;
  /** Observes, plans, grounds and cross-checks. It never acts, so a retry cannot do anything twice. */
  decide(request: DecisionRequest): Promise<Decision>;
  judge(request: JudgementRequest): Promise<Judgement>;
  compareMeanings(request: Init<typeof CompareMeaningsRequestSchema>): Promise<CompareMeaningsResponse>;
  /** Waits for the events to meet the check. */
  checkEvents(request: EventsRequest): Promise<EventsOutcome>;
  /** Compares an attempt with the test's passing runs. It asks no model. */
  review(request: ReviewRequest): Promise<Review>;
  /** Has the reasoner look for a bug that left no hard signal. */
  investigate(steps: StepResult[], unique: string, logs?: Logs): Promise<InvestigateResponse>;
  reportBug(request: Init<typeof ReportRequestSchema>): Promise<ReportResponse>;
  notePass(note: PassNote): Promise<void>;
  recall(key: MemoryKey): Promise<Recalled>;
  /** Answers false if someone else has saved since `revision`. */
  remember(memory: Memory, revision: string): Promise<boolean>;
}
