import type { TestResult } from '@qa-agent/proto';
import { firstFailure, isHealedTest, testVerdict } from '../outcome.ts';
import { testTitle } from '../wording.ts';

/** Most urgent first. */
export const standings = ['failed', 'inconclusive', 'flaky', 'healed', 'passed', 'skipped'] as const;
export type Standing = (typeof standings)[number];

export interface ListedTest {
  test: TestResult;
  standing: Standing;
  /** Links to the test, by its place in the run. */
  hash: string;
}

function standingOf(test: TestResult): Standing {
  if (firstFailure(test)) return 'flaky';
  return isHealedTest(test) ? 'healed' : testVerdict(test);
}

export function problemsFirst(tests: TestResult[], skipped: TestResult[] = []): ListedTest[] {
  const listed = [...tests, ...skipped].map(
    (test, index): ListedTest => ({
      test,
      standing: index < tests.length ? standingOf(test) : 'skipped',
      hash: `#test-${index + 1}`,
    }),
  );
  return listed.sort((a, b) => standings.indexOf(a.standing) - standings.indexOf(b.standing));
}

/** A flaky or healed test has passed too. */
export function hasStanding({ test, standing }: ListedTest, wanted: Standing | 'all'): boolean {
  if (wanted === 'all' || wanted === standing) return true;
  return wanted === 'healed' ? isHealedTest(test) : standing !== 'skipped' && wanted === testVerdict(test);
}

/** Every word must be somewhere in what describes the test. */
export function mentions(test: TestResult, query: string): boolean {
  const problems = [test, ...test.otherAttempts].flatMap(({ reason, bugs }) => [reason, ...bugs.map(({ id }) => id)]);
  const texts = [testTitle(test), test.location?.file, test.target, test.owner, ...problems, ...test.tags];
  const all = texts.join('\n').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}
