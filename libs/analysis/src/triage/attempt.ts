import {
  type Logs,
  LogsSchema,
  type Screen,
  type ScreenRef,
  ScreenSchema,
  type StepResult,
  type TestResult,
  Verdict,
} from '@qa-agent/proto';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';

/** One test in one run. */
export interface Attempt {
  runId: string;
  /** Its place in the run. */
  position: number;
  build: string;
  test: TestResult;
  artifacts: ArtifactStore;
}

export const hasPassed = ({ test }: Attempt): boolean => test.verdict === Verdict.PASSED;

/** The step that decided the verdict. */
export function problemOf({ steps }: TestResult): StepResult | undefined {
  return steps.find(({ verdict }) => verdict === Verdict.FAILED || verdict === Verdict.INCONCLUSIVE);
}

export function stepsUpToProblem(test: TestResult): StepResult[] {
  const problem = problemOf(test);
  return problem ? test.steps.slice(0, test.steps.indexOf(problem) + 1) : test.steps;
}

/** Without the generated values and the addresses that differ from run to run. */
export const steady = (text: string): string =>
  text
    .replace(/(?<![a-z\d])[urst][a-z\d]{2}[\da-f]{6}\b/g, (word) => (/\d/.test(word) ? '…' : word))
    .replace(/https?:\/\/[^/\s"]+/g, '');

// Evidence may have expired or never have been fetched, and triage goes on without it.
export async function treeOf({ artifacts }: Attempt, ref: ScreenRef | undefined): Promise<Screen | undefined> {
  return ref?.treeKey ? getMessage(artifacts, ScreenSchema, ref.treeKey).catch(() => undefined) : undefined;
}

export async function logsOf({ artifacts, test }: Attempt): Promise<Logs | undefined> {
  return test.logsKey ? getMessage(artifacts, LogsSchema, test.logsKey).catch(() => undefined) : undefined;
}
