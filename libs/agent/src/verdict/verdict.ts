// The one function from evidence to verdict. It is pure, and a test is inconclusive until its evidence says otherwise.
import { GroundKind, Phase, Verdict } from '@qa-agent/proto';
import { judgeCheck } from './checks.ts';
import { type Question, type Witness, weigh } from './doubts.ts';
import type { Details, Evidence, StepEvidence } from './evidence.ts';
import type { Finding, Suspicion } from './finding.ts';
import { whyAllSkipped } from './skips.ts';
import { judgeStep, stopsTheTest } from './steps.ts';

export interface StepRuling {
  /** Unspecified for a step that did not run. */
  verdict: Verdict;
  reason: string;
  details: Details;
  grounds: { kind: GroundKind; text: string }[];
  /** The steps after it did not run. */
  stops?: boolean;
}

export interface Ruling {
  verdict: Verdict;
  reason: string;
  steps: StepRuling[];
  /** What blames the app, if a replay shows it again. */
  suspicions: (Suspicion & { stepIndex: number })[];
  /** What a model or a replay could still settle. */
  questions: Question[];
}

const groundKinds = {
  proof: GroundKind.EARNED,
  cleared: GroundKind.CLEARED,
  doubt: GroundKind.MISSING,
  gap: GroundKind.MISSING,
  failure: GroundKind.MISSING,
} as const;

function ruleOnStep(findings: Finding[]): StepRuling {
  const decisive =
    findings.find(({ weight }) => weight === 'failure') ??
    findings.find(stopsTheTest) ??
    findings.find(({ weight }) => weight === 'gap');
  const isSaidAgain = ({ text }: Finding, at: number): boolean =>
    findings.some((later, position) => position > at && later.weight === 'failure' && later.text.endsWith(text));
  const grounds = findings.flatMap((found, at) =>
    isSaidAgain(found, at) ? [] : { kind: groundKinds[found.weight], text: found.text },
  );
  if (!decisive)
    return {
      verdict: findings.length > 0 ? Verdict.PASSED : Verdict.VERDICT_UNSPECIFIED,
      reason: '',
      details: {},
      grounds,
    };
  const verdict = decisive.weight === 'failure' ? Verdict.FAILED : Verdict.INCONCLUSIVE;
  return { verdict, reason: decisive.text, details: decisive.details ?? {}, grounds, stops: stopsTheTest(decisive) };
}

/** While the test is under way: a step passes for now unless it makes the rest pointless. */
export function ruleForNow(step: StepEvidence, evidence: Evidence): StepRuling & { isProved: boolean } {
  const actions = evidence.steps.flatMap((one) => one.actions);
  const findings = judgeStep(step, { accept: evidence.accept, isSettled: false, actions });
  const settled = findings.filter((found) => found.weight === 'proof' || stopsTheTest(found));
  const stands =
    settled.length > 0 || findings.length === 0 ? settled : [{ weight: 'proof', text: 'it was carried out' } as const];
  return { ...ruleOnStep(stands), isProved: findings.every(({ weight }) => weight === 'proof') };
}

function witnessesIn({ steps, accept }: Evidence): Witness[] {
  const actions = steps.flatMap((step) => step.actions);
  return steps.flatMap((step, index) =>
    step.checks
      .filter((check) => {
        const findings = step.phase === Phase.TEARDOWN ? [] : judgeCheck(check, { step, accept, actions });
        // Its positive facts can vouch for the page on which its absences were in doubt.
        return (
          check.holds && findings.length > 0 && findings.every(({ weight }) => weight === 'proof' || weight === 'doubt')
        );
      })
      .flatMap(({ facts }) => facts.map((result) => ({ step: index, result }))),
  );
}

function bugFindings({ bug }: Evidence, step: number, own: Finding[]): Finding[] {
  if (bug?.step !== step || own.some(({ weight }) => weight === 'failure')) return [];
  const { title, expected, observed, screen, isConfirmed } = bug;
  const details = { ...own.find(({ weight }) => weight === 'gap')?.details, expected, observed, screen };
  const suspected = own.find(({ suspicion }) => suspicion);
  if (isConfirmed)
    return [{ weight: 'failure', text: suspected ? `twice in a row, ${suspected.text}` : title, details }];
  return own.some(({ weight }) => weight === 'gap') ? [] : [{ weight: 'gap', text: `${title}: ${observed}`, details }];
}

function ruleOnTest(evidence: Evidence, rulings: StepRuling[]): Pick<Ruling, 'verdict' | 'reason'> {
  const steps = rulings.map((ruling, at) => ({ ...ruling, ...(evidence.steps[at] as StepEvidence) }));
  const inconclusive = (reason: string): Pick<Ruling, 'verdict' | 'reason'> => ({
    verdict: Verdict.INCONCLUSIVE,
    reason,
  });
  const failed = steps.find(({ verdict, phase }) => verdict === Verdict.FAILED && phase !== Phase.TEARDOWN);
  if (failed) return { verdict: Verdict.FAILED, reason: `${failed.reason} (at "${failed.text}")` };
  // Whatever the steps made of a proxy's or the browser's error page is beside the point.
  if (evidence.isObstructed && evidence.fault) return inconclusive(evidence.fault);
  const unpassed = steps.filter(({ verdict }) => verdict === Verdict.INCONCLUSIVE || verdict === Verdict.FAILED);
  // The step that stopped the test may be the very check that would have cleared an earlier doubt.
  const open = unpassed.find(({ stops, phase }) => stops && phase !== Phase.TEARDOWN) ?? unpassed[0];
  if (open)
    return inconclusive(`${open.phase === Phase.TEARDOWN ? 'in teardown, ' : ''}${open.reason} (at "${open.text}")`);
  if (evidence.fault) return inconclusive(evidence.fault);
  const unrun = steps.find(({ verdict }) => verdict !== Verdict.PASSED);
  if (unrun || steps.length === 0) return inconclusive(`${unrun ? `"${unrun.text}" did not run` : 'no step ran'}`);
  const skipping = whyAllSkipped(evidence);
  if (skipping) return inconclusive(skipping);
  if (!evidence.isSettled) return inconclusive("the app's last writes were not waited for");
  if (!evidence.isReviewed) return inconclusive('the run was not searched for bugs');
  return { verdict: Verdict.PASSED, reason: '' };
}

export function verdictOf(evidence: Evidence): Ruling {
  const { steps, accept, isSettled, answers, unique } = evidence;
  const actions = steps.flatMap((step) => step.actions);
  const found = steps.map((step) => judgeStep(step, { accept, isSettled, actions }));
  const strayed = found.flat().flatMap(({ about }) => (about && about.topic !== 'texts' ? about.action : []));
  const court = {
    answers,
    witnesses: witnessesIn(evidence),
    strayed: new Set(strayed),
    actions: actions.map(({ record }) => record),
  };
  const questions: Question[] = [];
  const weighed = found.map((findings, step) => {
    const own = findings.map((finding) => {
      if (finding.weight !== 'doubt' || !finding.about) return finding;
      const { finding: decided, question } = weigh({ ...finding, about: finding.about }, step, court);
      if (question && !questions.some(({ id }) => id === question.id)) questions.push(question);
      return decided;
    });
    return [...own, ...bugFindings(evidence, step, own)];
  });
  const rulings = weighed.map(ruleOnStep);
  // Without what differs between two attempts.
  const general = (text: string): string => (unique ? text.replaceAll(unique, '…') : text);
  const suspicions = weighed.flatMap((findings, stepIndex) =>
    findings.flatMap(({ suspicion }) =>
      suspicion
        ? { ...suspicion, signature: general(suspicion.signature), title: general(suspicion.title), stepIndex }
        : [],
    ),
  );
  return { ...ruleOnTest(evidence, rulings), steps: rulings, suspicions, questions };
}
