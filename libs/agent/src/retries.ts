// `--retries`. A retry can show that a test is flaky, and can never take back a bug.
import { type TestResult, Verdict } from '@qa-agent/proto';
import type { Host, TestInput } from './test-run.ts';

/** One attempt, which calls `barRetry` if it knows of a bug that its result does not hold. */
export type TryOnce = (input: TestInput, host: Host, barRetry: () => void) => Promise<TestResult>;

/** What an earlier attempt wrote is still there, so each needs names of its own, of the same length. */
function uniqueFor(unique: string, retry: number): string {
  return unique.replace(/(?!^)[\da-f]/g, (digit) => ((Number.parseInt(digit, 16) + retry) % 16).toString(16));
}

/** Of attempts that all went wrong, a failure says more than an inconclusive one. */
function decisive(attempts: TestResult[], last: TestResult): TestResult {
  if (last.verdict === Verdict.PASSED || last.bugs.length > 0) return last;
  return attempts.find(({ verdict }) => verdict === Verdict.FAILED) ?? attempts[0] ?? last;
}

export async function withRetries(input: TestInput, host: Host, tryOnce: TryOnce): Promise<TestResult> {
  const { retries, noRerun } = input.test;
  let isBarred = false;
  const bar = (): void => {
    isBarred = true;
  };
  if (retries === 0) return tryOnce(input, host, bar);

  const isCancellation = (error: unknown): boolean => {
    if (!host.isCancellation(error)) return false;
    bar();
    return true;
  };
  const watched = { ...host, isCancellation };
  let last = await tryOnce(input, watched, bar);
  const attempts = [last];
  for (let retry = 1; retry <= retries && last.verdict !== Verdict.PASSED; retry++) {
    if (isBarred || isCancellation(undefined)) break;
    if (noRerun || last.bugs.length > 0) {
      last.warnings.push(`not retried, because ${noRerun ? 'it says `rerun: false`' : 'its bug is confirmed'}`);
      break;
    }
    const step = last.steps.at(-1);
    if (step) host.report({ kind: 'retrying', step, retry, retries });
    const attemptId = `${input.attemptId}/retry-${retry}`;
    last = await tryOnce({ ...input, attemptId, unique: uniqueFor(input.unique, retry) }, watched, bar);
    attempts.push(last);
  }
  const result = decisive(attempts, last);
  return { ...result, otherAttempts: attempts.filter((attempt) => attempt !== result) };
}
