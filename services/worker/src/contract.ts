// What passes between workflows and activities. During an upgrade they may be of two releases, so a field may be added
// but never changed.
import type { Progress, TestInput } from '@qa-agent/agent';
import type { Outage, Spend } from '@qa-agent/platform/database';
import type { BuildCheck, Notice, RunRequest, Target, TestResult } from '@qa-agent/proto';

/** What a run passes on to each of its tests. */
export interface Terms {
  /** A higher one gets a device first. */
  priority?: number;
  /** The build of a preview, for which alone it learns. */
  preview?: string;
  /** On the run's model spend. */
  cap?: Spend;
}

/** How to tell whether an app is up. */
export interface Probe {
  target: Target;
  /** It is down if all of these are. */
  pages: string[];
  build?: { check: BuildCheck; patienceMs: number };
}

/** An app, or a way into it that many tests share. */
export interface WatchedPlace extends Omit<Outage, 'reason'> {
  /** For an app. */
  probe?: Probe;
  /** The one that was open there when the run began. */
  incident?: { id: string; mayHeal: boolean };
}

/** What a run's breaker works from. */
export interface Watch {
  places: WatchedPlace[];
  /** By position. `app` and `entry` are indexes in `places`. */
  tests: { app: number; entry?: number; entrySteps: number[]; persona: string }[];
}

export interface Guarding extends Pick<Probe, 'pages'> {
  /** The way in, by the steps' places among the test's setup and steps. */
  entrySteps: number[];
  /** A model may be asked on the way in. */
  mayHeal: boolean;
}

export interface News {
  position: number;
  what: 'entered' | 'shut-out' | 'app-down';
  reason?: string;
}

/** With nothing set, the test may go on. */
export interface Answer {
  blockedBy?: string;
  isApp?: boolean;
}

/** Activities on a lease that only a cluster has. Each answers with what is wrong, after at least two looks. */
export interface Probes {
  probeApp(leaseId: string, pages: string[], patienceMs: number): Promise<string>;
  probeBuild(request: {
    leaseId: string;
    target: Target;
    check: BuildCheck;
    build: string;
    patienceMs: number;
  }): Promise<string>;
}

export interface RunStart {
  bundleKey: string;
  names: string[];
  /** For each test, the positions of the variants that have to end before it starts. */
  bases?: number[][];
  concurrency: number;
  evidenceUrl: string;
  queueMs: number;
  terms?: Terms;
  /** Only for a suite. */
  watch?: Watch;
}

/** The input of a test's workflow. */
export interface TestTicket extends Terms {
  project: string;
  runId: string;
  bundleKey: string;
  position: number;
  build: string;
  frozen: boolean;
  accept?: boolean;
  guarding?: Guarding;
}

export interface TestOutcome {
  owner?: string;
  verdict: string;
  evidenceUrl: string;
  bugs: { id: string; title: string; url: string }[];
}

/** The first argument of each of the agent's activities. */
export interface Caller extends Terms {
  project: string;
  runId?: string;
  /** The lease to keep alive while the activity runs. */
  leaseId: string;
}

/** The result of each of the agent's activities. */
export interface Timed {
  value: unknown;
  attempt: number;
  startedAtMs: number;
  endedAtMs: number;
}

export interface TestStart {
  input: TestInput;
  /** How long the test may wait for a device. */
  queueMs: number;
  /** A pause between two activities that is long enough for the app to have moved on. */
  stallMs: number;
}

export type NoticeFields = Pick<Notice, 'id' | 'type' | 'project'> & Partial<Omit<Notice, '$typeName' | '$unknown'>>;

/** The activities that only a cluster has. Each can safely be repeated. */
export interface Bookkeeping {
  beginRun(runId: string, request: RunRequest): Promise<RunStart | { skipped: string }>;
  /** Opens or joins an incident, and blocks tests by position. Answers with it, and with the run that found it. */
  recordOutage(
    ticket: TestTicket,
    outage: Outage,
    stopped: number[],
    unstarted: number[],
  ): Promise<{ id: string; foundBy: string }>;
  resolveIncident(project: string, id: string): Promise<void>;
  noteBuildChecked(runId: string): Promise<void>;
  /** Answers with the run's verdict. */
  endRun(runId: string, reason: string): Promise<string>;
  beginTest(ticket: TestTicket): Promise<TestStart>;
  /** Answers with a lease's id, or with nothing if its turn has not come after `turnMs`. */
  awaitDevice(ticket: TestTicket, attemptId: string, target: Target, turnMs?: number): Promise<string>;
  endTest(ticket: TestTicket, result: TestResult): Promise<TestOutcome>;
  /** For a test whose own workflow could not end it. */
  abandonTest(ticket: TestTicket, reason: string): Promise<TestOutcome>;
  announce(notices: NoticeFields[]): Promise<void>;
  /** In their chat channels. */
  tellOwners(notice: NoticeFields): Promise<void>;
}

export type ProgressSinks = { progress: { report(ticket: TestTicket, progress: Progress): void } };

/** The id of a test's workflow, which also holds its leases and names its trace. */
export const testIdOf = ({ runId, position }: TestTicket): string => `${runId}/${position}`;

/** Tests wait for devices here, where however many there are, they take no slot from those that have one. */
export const waitingQueueOf = (taskQueue: string): string => `${taskQueue}-waiting`;

/** All are keywords. */
export const searchAttributes = ['QaProject', 'QaSuite', 'QaTest', 'QaPlatform', 'QaVerdict', 'QaBuild'] as const;
