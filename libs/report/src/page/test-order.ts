import type { TestResult } from '@qa-agent/proto';
import { isHealedTest, testVerdict } from '../outcome.ts';

/** Most urgent first. */
export const standings = ['failed', 'inconclusive', 'healed', 'passed'] as const;
export type Standing = (typeof standings)[number];

export interface ListedTest {
  test: TestResult;
  standing: Standing;
  /** Links to the test, by its place in the run. */
  hash: string;
}

export function problemsFirst(tests: TestResult[]): ListedTest[] {
  const listed = tests.map(
    (test, index): ListedTest => ({
      test,
      standing: isHealedTest(test) ? 'healed' : testVerdict(test),
      hash: `#test-${index + 1}`,
    }),
  );
  return listed.sort((a, b) => standings.indexOf(a.standing) - standings.indexOf(b.standing));
}
