import type { Policy } from '@qa-agent/api';
import { Reproduction, type TestResult, Verdict } from '@qa-agent/proto';
import { bracketedTitle } from '@qa-agent/report';

/** A test that has ended, with its second go if it had one. */
export interface Tried {
  first: TestResult;
  again?: TestResult;
}

export interface Finding {
  text: string;
  blocks: boolean;
}

const isHealed = ({ steps }: TestResult): boolean => steps.some(({ healing }) => healing);

/** What a gate has to say of one test. A failure blocks under every policy, unless it is a flake or a known bug. */
export function findingsOn({ first, again }: Tried, policy: Policy, knownBugs: Set<string>): Finding[] {
  const name = bracketedTitle(first);
  const finding = (kind: keyof Policy | undefined, text: string): Finding => ({
    text: `${name} ${text}`.slice(0, 500),
    blocks: !kind || policy[kind] === 'block',
  });
  const passing = [first, again].find((result) => result?.verdict === Verdict.PASSED);
  if (passing) {
    return [
      ...(passing === first ? [] : [finding('flaky', `is flaky: it passed at the second go, after: ${first.reason}`)]),
      ...(isHealed(passing) ? [finding('healed', 'passed only after healing')] : []),
      ...passing.bugs
        .filter(({ visual }) => visual)
        .map(({ title }) => finding('visual', `shows a visual bug: ${title}`)),
    ];
  }
  const { verdict, reason, bugs, suspicions } = again?.verdict === Verdict.FAILED ? again : first;
  if (verdict === Verdict.FAILED) {
    const isKnown = bugs.length > 0 && bugs.every(({ id }) => knownBugs.has(id));
    return [
      isKnown ? finding('knownBug', `meets a known bug: ${bugs[0]?.title}`) : finding(undefined, `failed: ${reason}`),
    ];
  }
  const cameAndWent = suspicions.some(({ reproduction }) => reproduction === Reproduction.INTERMITTENT);
  const findings = [finding('inconclusive', `is inconclusive: ${reason}`)];
  return cameAndWent ? [...findings, finding('flaky', 'is flaky: a replay did not show its fault')] : findings;
}
