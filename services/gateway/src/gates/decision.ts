// The one function from a check's evidence to its decision. It is pure, and a gate blocks until its evidence says otherwise.
import type { Gate } from '@qa-agent/api';
import { Verdict } from '@qa-agent/proto';
import { type Finding, findingsOn, type Tried } from './apply-policy.ts';

/** A suite's run, with its second go if it had one. */
export interface SuiteEvidence {
  suite: string;
  /** Why it, or its second go, was stopped or refused, as on a wrong build. */
  troubles: string[];
  muted: string[];
  /** Those that have ended. */
  tests: (Tried & { position: number; knownBugs: Set<string> })[];
  changedChecks: Finding[];
}

export interface GateEvidence {
  rule: Pick<Gate, 'policy' | 'deadlineSeconds'>;
  /** Every suite has ended. Otherwise the deadline has passed. */
  isOver: boolean;
  suites: SuiteEvidence[];
}

/** The positions of the tests that block only for want of a second go. */
export function wantingSecondGo({ troubles, tests }: SuiteEvidence, { policy }: GateEvidence['rule']): number[] {
  if (troubles.length > 0 || policy.flaky === 'block') return [];
  return tests
    .filter(({ first }) => first.verdict !== Verdict.PASSED && first.bugs.length === 0)
    .filter((tried) => findingsOn(tried, policy, tried.knownBugs).some(({ blocks }) => blocks))
    .map(({ position }) => position);
}

function findingsOnSuite(
  { suite, troubles, muted, tests, changedChecks }: SuiteEvidence,
  { policy }: GateEvidence['rule'],
): Finding[] {
  // After a trouble the inconclusive tests would each only say the same.
  const telling = tests.filter(({ first }) => troubles.length === 0 || first.verdict !== Verdict.INCONCLUSIVE);
  return [
    ...troubles.map((text) => ({ text: `${suite}: ${text}`, blocks: true })),
    ...muted.map((name) => ({ text: `${name} is muted, and did not run`, blocks: false })),
    ...changedChecks,
    ...telling.flatMap((tried) => findingsOn(tried, policy, tried.knownBugs)),
  ];
}

/** The gate passes if none of these blocks. */
export function decisionOn({ rule, isOver, suites }: GateEvidence): Finding[] {
  const late = `the tests had not ended at the deadline, after ${rule.deadlineSeconds} s`;
  const findings = [
    ...(isOver ? [] : [{ text: late, blocks: rule.policy.deadline === 'block' }]),
    ...suites.flatMap((suite) => findingsOnSuite(suite, rule)),
  ];
  if (findings.some(({ blocks }) => blocks)) return findings;
  const results = suites.flatMap(({ tests }) => tests.flatMap(({ first, again }) => [first, again]));
  const hasPass = results.some((result) => result?.verdict === Verdict.PASSED);
  return hasPass ? findings : [...findings, { text: 'no test passed', blocks: true }];
}
