// What the gateway and the console both work out.
import type { TestResult, TestSelection } from '@qa-agent/proto';
import { Verdict } from '@qa-agent/proto';

export { isReviewed } from '@qa-agent/analysis/golden-filter';

/** Whether a suite with this selection takes the test, once that is approved. */
export function isSelected(
  { tags, paths }: Pick<TestSelection, 'tags' | 'paths'>,
  test: { tags: string[]; path: string },
): boolean {
  const own = test.tags.map((tag) => tag.toLowerCase());
  return (
    (tags.length === 0 || tags.some((tag) => own.includes(tag.toLowerCase()))) &&
    (paths.length === 0 || paths.some((path) => test.path === path || test.path.startsWith(`${path}/`)))
  );
}

/** It passed only on a retry: within its run, or in the second go that a gate gave it. */
export function isFlakyPass(test: TestResult, run: { gate: string; rerunOf: string }): boolean {
  return test.verdict === Verdict.PASSED && (test.otherAttempts.length > 0 || Boolean(run.gate && run.rerunOf));
}

/** Accepting how a screen looks is kept as a dismissal of its bug. */
export function decisionOnBug(bug: { visual: boolean } | undefined, decision: string): string {
  return bug?.visual && decision === 'dismissed' ? 'accepted' : decision;
}
