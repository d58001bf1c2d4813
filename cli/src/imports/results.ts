// What `run` answers with, and `qa-agent run --json` prints. It imports nothing, since it is shipped as declarations.

export type Verdict = 'passed' | 'failed' | 'inconclusive';
/** Who chose an action or a check: the test's author, memory, or a model. */
export type Source = 'exact' | 'memory' | 'planner';

export interface Usage {
  modelCalls: number;
  inputTokens: number;
  outputTokens: number;
  /** Undefined where no model has a price. */
  costUsd: number | undefined;
}

export interface Write {
  /** Such as "POST /api/orders". */
  operation: string;
  outcome: 'succeeded' | 'refused' | 'errored' | 'no-answer' | 'abandoned' | 'mocked' | 'unknown';
  status: number | undefined;
  repeated: boolean;
}

export interface ActionResult {
  source: Source;
  description: string;
  instruction: string;
  reasoning: string;
  /** The path of a picture from just before it. */
  screenshot: string | undefined;
  durationMs: number;
  writes: Write[];
}

export interface StepResult {
  text: string;
  file: string;
  line: number;
  phase: 'setup' | 'main' | 'teardown';
  verdict: Verdict | 'skipped';
  reason: string;
  expected: string;
  observed: string;
  /** What earned its pass, or was missing. */
  grounds: { kind: 'earned' | 'missing' | 'cleared' | 'accepted'; text: string }[];
  learned: boolean;
  healed: boolean;
  healing: { miss: string; before: string[]; after: string[] } | undefined;
  warnings: string[];
  modelCalls: number;
  durationMs: number;
  screenshot: string | undefined;
  check: { source: Source; facts: { expected: string; holds: boolean; observed: string }[] } | undefined;
  actions: ActionResult[];
}

export interface Bug {
  id: string;
  kind: string;
  title: string;
  severity: string;
  expected: string;
  observed: string;
  steps: string[];
  reproduction: string;
  foundBy: 'signal' | 'model';
  sightings: number;
  regression: boolean;
  build: string;
  variant: string;
  /** Paths by file name. */
  evidence: Record<string, string>;
  testFile: string;
  filings: { tracker: string; reference: string; url: string; problem: string }[];
}

export interface TestResult extends Usage {
  name: string;
  verdict: Verdict | 'skipped';
  reason: string;
  durationMs: number;
  file: string;
  target: string;
  variant: string;
  /** Its row of `data`, from 1. */
  row: number | undefined;
  /** From 1, with `repeat`. */
  repetition: number | undefined;
  /** The name with its variant, row and repetition. */
  title: string;
  tags: string[];
  /** It passed only on a retry. */
  flaky: boolean;
  /** With `retries`, oldest first. None of them passed. */
  otherAttempts: TestResult[];
  healed: boolean;
  memorySaved: boolean;
  warnings: string[];
  bugs: Bug[];
  /** Those that no replay confirmed. */
  suspicions: Bug[];
  trackingChanges: { event: string; kind: string; before: string; now: string }[];
  steps: StepResult[];
}

export interface Summary extends Usage, Record<Verdict, number> {
  /** The run's own. It is `skipped` if every test was skipped or left out. */
  verdict: Verdict | 'skipped';
  tests: number;
  skipped: number;
  flaky: number;
  healed: number;
  actions: Record<Source, number>;
  replayedShare: number | undefined;
  durationMs: number;
}

export interface RunResult {
  version: 1;
  id: string;
  summary: Summary;
  /** The path of the HTML report. */
  report: string;
  runFolder: string;
  tests: TestResult[];
}
