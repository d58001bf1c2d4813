// After a test's last step: the last word on its writes and checks, and a model's on the doubts that are left.

import { type ScreenRef, Verdict } from '@qa-agent/proto';
import { needlessFilesOf } from './contracts/keep.ts';
import { confirmNotes } from './language/confirm.ts';
import { followPrefixes } from './language/prefixes.ts';
import { messageOf } from './steps/run-steps.ts';
import type { TestRun } from './test-run.ts';
import type { Question, Witness } from './verdict/doubts.ts';

const mostQuestions = 3;
const mostWitnesses = 4;

export function noteFault({ evidence, host }: TestRun, what: string, error: unknown): void {
  evidence.fault ??= host.isCancellation(error) ? 'the run was interrupted' : `${what}${messageOf(error)}`;
}

export async function settle(run: TestRun): Promise<void> {
  const { evidence } = run;
  try {
    const settled = await run.activities.settle(run.leaseId, needlessFilesOf(run));
    const { effects, reversals, longPolls, obstacle, obstacleStoppedPage, stoppedFiles } = settled;
    for (const record of run.results.flatMap(({ actions }) => actions))
      record.effect = effects[record.ordinal] ?? record.effect;
    for (const check of evidence.steps.flatMap(({ checks }) => checks))
      check.reversal = reversals.find(({ batchId }) => batchId === check.batchId);
    followPrefixes(run);
    if (settled.language) await confirmNotes(run, settled.language);
    run.longPolls = longPolls;
    run.stoppedFiles = stoppedFiles ?? [];
    evidence.isSettled = true;
    if (obstacle) {
      for (const step of evidence.steps) step.excuse ??= obstacle;
      run.results.findLast(({ startedAtMs }) => startedAtMs)?.warnings.push(obstacle);
      evidence.isObstructed = true;
    }
    // What was checked may have been the browser's own error page.
    if (obstacleStoppedPage) evidence.fault ??= obstacle;
  } catch (error) {
    noteFault(run, "the app's last writes could not be waited for: ", error);
  }
}

/** Undefined if the action was the last, whose screen is still on the device. */
function screenAfter({ results }: TestRun, ordinal: number): ScreenRef | undefined {
  return results.flatMap(({ actions }) => actions).find((record) => record.ordinal > ordinal)?.before;
}

/** Leaves the question open if no model is set, or if it cannot prove its yes by something that the action brought about. */
export async function askReasoner(run: TestRun, question: Question): Promise<void> {
  // A goal's own facts come first, and say less of a refusal than the checks after it.
  for (const witness of question.refusal?.witnesses.slice(-mostWitnesses).reverse() ?? [undefined]) {
    if (!run.evidence.answers[question.id]?.yes) await askAbout(run, question, witness);
  }
}

async function askAbout(run: TestRun, { id, step, action }: Question, witness: Witness | undefined): Promise<void> {
  const entry = run.steps[step];
  const cause = run.steps.find(({ result }) => result.actions.some(({ ordinal }) => ordinal === action)) ?? entry;
  const witnessed = witness && run.steps[witness.step]?.result.check?.screen;
  const screen = witnessed ?? screenAfter(run, action);
  if (!entry || !cause) return;
  const sentence = witness
    ? `This tells the user that what they asked for was refused or went wrong: ${witness.result.expected}`
    : `The app is in the state to be expected after: ${cause.result.text}`;
  const baseline = cause.result.actions.find(({ ordinal }) => ordinal === action)?.before;
  const finishedSteps = run.results
    .slice(0, step + 1)
    .slice(-12)
    .map(({ text }) => text.slice(0, 200));
  const { response } = await run.activities.judge({ leaseId: run.leaseId, sentence, baseline, finishedSteps, screen });
  const { verdict, reasoning, facts, calls } = response;
  entry.result.modelCalls.push(...calls);
  const isProved = verdict === Verdict.PASSED && (!baseline || facts.some(({ fact }) => fact?.fresh));
  if (isProved || verdict === Verdict.FAILED)
    run.evidence.answers[id] = {
      yes: isProved,
      why: `a model ${isProved ? 'found that right' : 'found that wrong'}: ${reasoning}`,
      shownBy: witness?.result.expected,
    };
}

/** Only where the doubts are all that stands in the way of a pass. */
export function openQuestions(run: TestRun): Question[] {
  const { questions, steps } = run.rule();
  const isAskedAbout = (at: number): boolean => questions.some(({ step }) => step === at);
  const isHopeless = steps.some(
    ({ verdict }, at) => verdict === Verdict.FAILED || (verdict !== Verdict.PASSED && !isAskedAbout(at)),
  );
  return isHopeless || run.evidence.fault ? [] : questions.slice(0, mostQuestions);
}
