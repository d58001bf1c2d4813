// Judges one step by its own evidence. What later steps can clear is left as a doubt.

import { MissReason, Phase } from '@qa-agent/proto';
import { display } from '@qa-agent/text/templates';
import { hasLostEffect, judgeAction, judgeExpectedError, newErrorsOf } from './actions.ts';
import { judgeCheck } from './checks.ts';
import type { ActionEvidence, Evidence, Outcome, StepEvidence } from './evidence.ts';
import { detailsOfMiss, type Finding, proof } from './finding.ts';
import { judgeLabels, judgeMeanings, unlessMisread, unlessTranslated, wrongLabel } from './meanings.ts';

export interface Context {
  accept: boolean;
  isSettled: boolean;
  /** All of the test's, in order. */
  actions: ActionEvidence[];
}

const appsFault = [MissReason.NOT_FOUND, MissReason.OBSTRUCTED, MissReason.DISABLED, MissReason.NOT_ACCEPTED];

/** A sign that a remembered path stopped because the app broke, which healing must not work around. */
export function breakageIn({ actions }: StepEvidence): string | undefined {
  for (const action of actions) {
    const { description } = action.record;
    const [error] = newErrorsOf(action);
    if (error) return `${description} caused an error that it did not cause before: ${display(error)}`;
    if (hasLostEffect(action)) return `${description} no longer has any effect on screen`;
  }
  return undefined;
}

function judgeOutcome(step: StepEvidence, outcome: Outcome): Finding[] {
  switch (outcome.kind) {
    case 'done':
      return outcome.proof ? [proof(outcome.proof)] : [];
    case 'refuted':
      return [{ weight: 'failure', text: outcome.reason, details: outcome.details }];
    case 'undecided':
      return [{ weight: 'gap', text: outcome.reason, details: outcome.details }];
    case 'missed': {
      const { miss, isWritten, note } = outcome;
      const details = detailsOfMiss(step.text, miss);
      if (miss.reason === MissReason.MISLABELLED)
        return [{ weight: 'failure', text: miss.message, details, suspicion: wrongLabel(step, miss.message) }];
      const breakage = isWritten ? undefined : breakageIn(step);
      if (breakage) return [{ weight: 'failure', text: `suspected bug: ${breakage}`, details }];
      const weight = isWritten && appsFault.includes(miss.reason) ? 'failure' : 'gap';
      const near =
        miss.nearest.length > 0
          ? `; the nearest is ${miss.nearest.map((label) => JSON.stringify(label)).join(' or ')}`
          : '';
      return [{ weight, text: `${miss.message}${near}${note ? `. ${note}` : ''}`, details }];
    }
  }
}

function judgeActions(step: StepEvidence, { accept, isSettled, actions: all }: Context): Finding[] {
  const { actions, expectedError } = step;
  // Teardown comes after the test has been settled, and only has to tidy up.
  if (step.phase === Phase.TEARDOWN) return actions.map(({ record }) => proof(`${record.description} was carried out`));
  const isOver = isSettled && step.ending?.outcome.kind === 'done';
  return [
    ...actions.flatMap((action, at) =>
      judgeAction(action, { accept, isSettled, all, rest: actions.slice(at + 1) }).map((found) =>
        unlessTranslated(action.usual?.isTranslated, found),
      ),
    ),
    ...(expectedError ? judgeExpectedError(actions, expectedError, isOver) : []),
    ...actions
      .filter((action) => action.expectedError !== expectedError)
      .flatMap((action) => judgeExpectedError([action], action.expectedError, isOver)),
  ];
}

export function hasFailedWrite(step: StepEvidence, { accept }: Evidence): boolean {
  return judgeActions(step, { accept, isSettled: false, actions: step.actions }).some(
    ({ weight }) => weight === 'failure',
  );
}

/** Nothing for a step that did not run. */
export function judgeStep(step: StepEvidence, context: Context): Finding[] {
  const { ending, actions, checks, excuse } = step;
  if (!ending) return [];
  const findings = [
    ...judgeActions(step, context),
    ...checks.flatMap((check) => {
      const earlier = context.actions.filter(({ record }) => record.ordinal <= check.after);
      return judgeCheck(check, { step, accept: context.accept, actions: earlier }).map((found) =>
        unlessMisread(step, found),
      );
    }),
    ...judgeMeanings(step),
    ...judgeLabels(step, context.accept),
    ...judgeOutcome(step, ending.outcome),
  ];
  if (actions.length < ending.actions || checks.length < ending.checks || findings.length === 0)
    findings.push({ weight: 'gap', text: 'the evidence of this step is incomplete' });
  const excused = (found: Finding): Finding => ({ ...found, weight: 'gap', text: `${excuse}: ${found.text}` });
  return findings.map((found) => (excuse && found.weight === 'failure' ? excused(found) : found));
}

/** Whether the steps after this one can still tell anything. */
export const stopsTheTest = ({ weight, goesOn }: Finding): boolean =>
  weight === 'failure' || (weight === 'gap' && !goesOn);
