import { type TestResult, Verdict } from '@qa-agent/proto';

/**
 * Which of the bugs `onRecord` a test is known to meet. `earlier` holds its results in the builds that the gate let
 * through, the latest first. The latest that came to a verdict decides, so a bug that was gone and is back is new.
 */
export function knownTo(earlier: TestResult[][], onRecord: Set<string>): Set<string> {
  for (const results of earlier) {
    if (results.some(({ verdict }) => verdict === Verdict.PASSED)) return new Set();
    const failed = results.filter(({ verdict }) => verdict === Verdict.FAILED);
    const met = failed.flatMap(({ bugs }) => bugs.map(({ id }) => id));
    if (failed.length > 0) return new Set(met.filter((id) => onRecord.has(id)));
  }
  return onRecord;
}
