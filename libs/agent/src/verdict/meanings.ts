// Judges what a step rested on in another language. Alignment alone proves nothing.
import { ActionKind, BugKind, Phase, type Translation, Verdict } from '@qa-agent/proto';
import type { MeaningEvidence, StepEvidence } from './evidence.ts';
import { type Finding, proof, type Suspicion } from './finding.ts';

const mostSamples = 3;

export const otherMeaningInWords = ({ role, text, shown }: Translation): string =>
  `the ${role} that should say ${JSON.stringify(text)} says ${JSON.stringify(shown)}, which means something else`;

export function wrongLabel({ text }: StepEvidence, observed: string): Suspicion {
  return {
    kind: BugKind.WRONG_RESULT,
    signature: `translation of ${text}`,
    title: `Wrong translation at "${text}"`,
    expected: text,
    observed,
  };
}

function judgeMeaning(step: StepEvidence, { verdict, why, pair, absent, unread = [] }: MeaningEvidence): Finding {
  const screen = step.checks.at(-1)?.screen ?? step.actions.at(-1)?.record.before;
  const claim = pair
    ? `${JSON.stringify(pair.shown)} means ${JSON.stringify(pair.text)}`
    : `no text on the screen means ${JSON.stringify(absent)}`;
  if (verdict === Verdict.PASSED) return proof(`a model found that ${claim}`);
  // A condition asks, and claims nothing.
  if (verdict !== Verdict.FAILED || pair?.isGuess || step.nature === 'condition') {
    const samples = unread.slice(0, mostSamples).map((one) => JSON.stringify(one));
    const unknown = samples.length > 0 ? ` (it shows ${samples.join(', ')})` : '';
    const text = `no catalogue or model has confirmed that ${claim}${unknown}: ${why}`;
    return { weight: 'gap', goesOn: true, text, details: { screen } };
  }
  const observed = pair ? otherMeaningInWords(pair) : `${JSON.stringify(absent)} is shown in translation`;
  const details = { expected: step.text, observed, screen };
  return { weight: 'failure', text: `${observed}: ${why}`, details, suspicion: pair && wrongLabel(step, observed) };
}

export const judgeMeanings = (step: StepEvidence): Finding[] =>
  step.meanings?.map((one) => judgeMeaning(step, one)) ?? [];

/** With no pass to compare a tap with, its label may be another control's, and an absence holds after either. */
export function judgeLabels({ isReadBack, phase, actions }: StepEvidence, accept: boolean): Finding[] {
  if (!isReadBack || accept || phase === Phase.TEARDOWN) return [];
  return actions
    .filter(({ record, usual }) => record.action?.kind === ActionKind.TAP && (!usual || usual.standing === 'hint'))
    .map(({ record }) => ({
      weight: 'doubt',
      text: `${record.description} went by a translated label, with no pass in the test's own language to compare it with`,
      details: { screen: record.after },
      about: { topic: 'label', action: record.ordinal },
    }));
}

/** A check that failed on a text which may have been misread blames nobody. */
export function unlessMisread({ meanings = [] }: StepEvidence, found: Finding): Finding {
  const isMisread = meanings.some(({ pair, verdict }) => pair && verdict !== Verdict.PASSED);
  return isMisread && found.weight === 'failure' ? { ...found, weight: 'gap', suspicion: undefined } : found;
}

/** Another language is no reason for another write or route, so no later check makes up for one. */
export function unlessTranslated(isTranslated: boolean | undefined, found: Finding): Finding {
  const isDeed = found.weight === 'doubt' && (found.about?.topic === 'write' || found.about?.topic === 'route');
  if (!isTranslated || !isDeed) return found;
  const text = `${found.text}. If that is meant in this locale, run with --accept`;
  return { ...found, weight: 'gap', goesOn: true, text };
}
