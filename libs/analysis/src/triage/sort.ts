// Sorts a failure by what the evidence shows without any reading of the screen's words.
import { MissReason, ModelFaultKind, Reproduction, Source, Verdict } from '@qa-agent/proto';
import { hasPassed, stepsUpToProblem } from './attempt.ts';
import type { Dossier } from './dossier.ts';

export const causes = ['app-bug', 'outdated-test', 'agent-error', 'environment', 'flake'] as const;
export type Cause = (typeof causes)[number];

export interface Sorting {
  cause: Cause;
  /** Only what is not `certain` is put to a model. */
  confidence: 'certain' | 'likely' | 'unsure';
  why: string;
}

type Rule = (dossier: Dossier) => Sorting | false | undefined;

const sorted =
  (confidence: Sorting['confidence']) =>
  (cause: Cause, why: string): Sorting => ({ cause, confidence, why });
const [certain, likely, unsure] = [sorted('certain'), sorted('likely'), sorted('unsure')];
const withoutDigits = (text: string): string => text.replace(/\p{Nd}+/gu, '0');

/** Whether a model chose the way to the failure, or judged it. */
function modelHadAHand({ failure, step }: Dossier): boolean {
  const lastActed = stepsUpToProblem(failure.test).findLast(({ actions }) => actions.length > 0);
  return (
    step?.plannerStopped ||
    step?.check?.source === Source.PLANNER ||
    lastActed?.actions.some(({ source }) => source === Source.PLANNER) === true
  );
}

const outsideTheApp: Rule = ({ step, signals, failure }) => {
  if (!step) return certain('environment', `no step ran to a verdict: ${failure.test.reason}`);
  if (step.modelFault === ModelFaultKind.UNFIT)
    return certain('agent-error', 'the model gave no reply that could be trusted');
  if (step.modelFault) return certain('environment', 'the step needs a model, and none answered');
  if (signals.outages[0]) return certain('environment', `${signals.outages[0]}, as it does in an outage`);
  if (step.missReason === MissReason.UNREACHABLE) return certain('environment', 'the page could not be loaded');
  // A call that prepares data can also be refused because it is out of date.
  const sure = /^request:/.test(step.text) ? likely : certain;
  return (
    step.verdict === Verdict.INCONCLUSIVE &&
    !step.screen &&
    !step.observed &&
    sure('environment', `the app was never judged: ${step.reason}`)
  );
};

const confirmedBug: Rule = ({ failure: { test } }) => {
  const bug = test.bugs.find(
    ({ reproduction, incidental }) => !incidental && reproduction !== Reproduction.INTERMITTENT,
  );
  return bug && certain('app-bug', `a second run showed the same bug: ${bug.title}`);
};

const passesAgain: Rule = (dossier) => {
  const { reruns, failure, streak, hasFlipped } = dossier;
  const passed = reruns.find(({ attempt }) => hasPassed(attempt) && attempt.build === failure.build);
  // What failed run after run and passes now has been mended since.
  if (passed && streak.length < 3) {
    return modelHadAHand(dossier)
      ? likely('agent-error', 'a model led the way to the failure, and a rerun passed')
      : certain('flake', 'the same steps passed in a rerun');
  }
  if (reruns.length > 0) return undefined;
  if (failure.test.suspicions.some(({ reproduction }) => reproduction === Reproduction.INTERMITTENT))
    return likely('flake', 'the replay that was to confirm a bug did not show it');
  return hasFlipped && likely('flake', `it has both passed and failed in this way on build ${failure.build}`);
};

const hardSignal: Rule = ({ reruns, failure, signals }) => {
  const suspicion = reruns.flatMap(({ attempt }) => attempt.test.suspicions).find(({ byModel }) => !byModel);
  const isAgain =
    failure.test.suspicions.some(({ id }) => id === suspicion?.id) || reruns.some(({ failsAlike }) => failsAlike);
  if (suspicion && isAgain) return certain('app-bug', `a rerun showed a hard signal: ${suspicion.title}`);
  const [once] = failure.test.suspicions;
  if (once) return likely('app-bug', `it showed a sign of a bug that no second run has confirmed: ${once.title}`);
  if (signals.unanswered[0]) return likely('environment', `${signals.unanswered[0]}, so the server is slow or stuck`);
  return signals.foreignOutages[0]
    ? likely('environment', `another site is down: ${signals.foreignOutages[0]}`)
    : undefined;
};

const agentsDoing: Rule = (dossier) => {
  const { step } = dossier;
  if (step?.plannerStopped && step.missReason)
    return unsure('outdated-test', 'the remembered way is gone, and the planner found no other');
  if (step?.plannerStopped) return likely('agent-error', 'the planner gave up, and nothing blames the app');
  return (
    modelHadAHand(dossier) && unsure('agent-error', 'a model led the way to the failure, and nothing blames the app')
  );
};

const testsDoing: Rule = ({ step, editedSteps, change, lastPass }) => {
  if (editedSteps[0]) return likely('outdated-test', `the test has changed since it last passed: ${editedSteps[0]}`);
  if (step?.missReason === MissReason.AMBIGUOUS || step?.check?.facts.some(({ unclear }) => unclear))
    return likely('outdated-test', 'the step fits several elements');
  const { before = '', now = '' } = change?.replacement ?? {};
  if (change?.replacement) {
    const why = `${JSON.stringify(before)} now reads ${JSON.stringify(now)}`;
    return withoutDigits(before) === withoutDigits(now) ? unsure('app-bug', why) : likely('outdated-test', why);
  }
  return !lastPass && unsure('outdated-test', 'no run at hand shows the test passing, and nothing blames the app');
};

function lastResort({ step, signals }: Dossier): Sorting {
  const [error] = [...signals.serverErrors, ...signals.exceptions];
  if (error) return likely('app-bug', `the last action caused an error: ${error}`);
  const isMissing = !step?.check && [MissReason.NOT_FOUND, MissReason.OTHER_CONTEXT].includes(step?.missReason ?? 0);
  return isMissing
    ? unsure('outdated-test', 'a control that the test uses is gone, with no sign of an error')
    : unsure('app-bug', 'the same steps as before no longer have the same outcome');
}

const rules = [outsideTheApp, confirmedBug, passesAgain, hardSignal, agentsDoing, testsDoing];

export function sortLocally(dossier: Dossier): Sorting {
  for (const rule of rules) {
    const sorting = rule(dossier);
    if (sorting) return sorting;
  }
  return lastResort(dossier);
}
