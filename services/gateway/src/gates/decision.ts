// The one function from a check's evidence to its decision. It is pure, and a gate blocks until its evidence says otherwise.
import type { Gate } from '@qa-agent/api';
import { Verdict } from '@qa-agent/proto';
import { type Finding, findingsOn, type Tried } from './apply-policy.ts';

/** A suite's run, with its second go if it had one. */
export interface SuiteEvidence {
  suite: string;
  hasEnded: boolean;
  /** Why it, or its second go, was stopped or refused, as on a wrong build. */
  troubles: string[];
  muted: string[];
  /** Those that have ended. */
  tests: (Tried & { position: number; knownBugs: Set<string> })[];
  changedChecks: Finding[];
}

export interface GateEvidence {
  rule: Pick<Gate, 'policy' | 'deadlineSeconds' | 'buildUrl'>;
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

const has = ({ tests }: SuiteEvidence, verdict: Verdict): boolean =>
  tests.some(({ first, again }) => first.verdict === verdict || again?.verdict === verdict);

/** A failure that the policy lets through is at least a result. */
const showedNothing = (suite: SuiteEvidence): boolean =>
  suite.hasEnded && !has(suite, Verdict.PASSED) && !has(suite, Verdict.FAILED);

/** The gate passes if none of these blocks. */
export function decisionOn({ rule, isOver, suites }: GateEvidence): Finding[] {
  const late = `the tests had not ended at the deadline, after ${rule.deadlineSeconds} s`;
  const findings = [
    ...(isOver ? [] : [{ text: late, blocks: rule.policy.deadline === 'block' }]),
    ...suites.flatMap((suite) => findingsOnSuite(suite, rule)),
  ];
  if (findings.some(({ blocks }) => blocks)) return findings;
  const lacks = suites.some((suite) => has(suite, Verdict.PASSED))
    ? suites.filter(showedNothing).map(({ suite }) => `${suite}: every test was inconclusive`)
    : ['no test passed'];
  // The build is looked at again only after the last test, so those that passed may have met another.
  if (!isOver && rule.buildUrl) lacks.push('the build was not checked after the tests');
  return [...findings, ...lacks.map((text) => ({ text, blocks: true }))];
}
