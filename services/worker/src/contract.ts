// What passes between workflows and activities. Histories keep it, so a field may be added but never changed.
import type { Progress, TestInput } from '@qa-agent/agent';
import type { Notice, RunRequest, Target, TestResult } from '@qa-agent/proto';

/** The input of a test's workflow. */
export interface TestTicket {
  project: string;
  runId: string;
  bundleKey: string;
  position: number;
  build: string;
  frozen: boolean;
  /** A higher one gets a device first. */
  priority?: number;
}

export interface TestOutcome {
  verdict: string;
  evidenceUrl: string;
  bugs: { id: string; title: string; url: string }[];
}

/** The first argument of each of the agent's activities. */
export interface Caller {
  project: string;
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
  beginRun(
    runId: string,
    request: RunRequest,
  ): Promise<{ bundleKey: string; names: string[]; concurrency: number; evidenceUrl: string }>;
  /** Answers with the run's verdict. */
  endRun(runId: string, reason: string): Promise<string>;
  beginTest(ticket: TestTicket): Promise<TestStart>;
  /** Answers with a lease's id, or with nothing if its turn has not come after some seconds. */
  awaitDevice(ticket: TestTicket, attemptId: string, target: Target): Promise<string>;
  endTest(ticket: TestTicket, result: TestResult): Promise<TestOutcome>;
  /** For a test whose own workflow could not end it. */
  abandonTest(ticket: TestTicket, reason: string): Promise<TestOutcome>;
  announce(notices: NoticeFields[]): Promise<void>;
}

export type ProgressSinks = { progress: { report(ticket: TestTicket, progress: Progress): void } };

/** The id of a test's workflow, which also holds its leases and names its trace. */
export const testIdOf = ({ runId, position }: TestTicket): string => `${runId}/${position}`;

/** All are keywords. */
export const searchAttributes = ['QaProject', 'QaSuite', 'QaTest', 'QaPlatform', 'QaVerdict', 'QaBuild'] as const;
