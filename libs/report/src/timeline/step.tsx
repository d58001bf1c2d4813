import { Source, type StepResult } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { isHealedStep, isProblem, phaseName, stepMode, stepVerdict } from '../outcome.ts';
import { formatDuration, formatLocation } from '../wording.ts';
import { ActionMoment } from './action-moment.tsx';
import { Disclosure } from './disclosure.tsx';
import { Grounds } from './grounds.tsx';
import { HealingMoment } from './healing-moment.tsx';
import { Warnings } from './labelled-text.tsx';
import { LastPassMoment } from './last-pass-moment.tsx';
import { ModelCalls } from './model-calls.tsx';
import { OutcomeMoment } from './outcome-moment.tsx';
import { Traffic } from './traffic.tsx';
import { VerdictMark } from './verdict-mark.tsx';

interface Props {
  step: StepResult;
  testStartMs: number;
}

function StepHead({ step }: { step: StepResult }): ReactNode {
  const verdict = stepVerdict(step);
  const phase = phaseName(step.phase);
  const path = [...(phase === 'main' ? [] : [phase]), ...step.skills].map((part) => `${part} › `).join('');
  const badge = verdict === 'passed' ? stepMode(step) : verdict;
  return (
    <>
      <VerdictMark verdict={verdict} />
      <h3>
        {path && <span className="muted">{path}</span>}
        {step.text}
      </h3>
      {step.warnings.length > 0 && <span className="badge inconclusive">warning</span>}
      <span className={`badge ${badge}`}>{badge}</span>
      <span className="time">{verdict !== 'skipped' && formatDuration(step.durationMs)}</span>
    </>
  );
}

function StepBody({ step, testStartMs }: Props): ReactNode {
  const actions = step.actions.map((action, index) => (
    <ActionMoment key={index} action={action} testStartMs={testStartMs} />
  ));
  // The miss lies between what could still be replayed and what the planner did about it.
  const firstPlanned = step.actions.findIndex((action) => action.source === Source.PLANNER);
  const missAt = firstPlanned < 0 ? actions.length : firstPlanned;
  return (
    <div className="step-body">
      <p className="facts-line">
        <code>{formatLocation(step.location)}</code>
        {!isProblem(step) && step.reason}
      </p>
      <Warnings warnings={step.warnings} />
      <Grounds step={step} />
      {actions.slice(0, missAt)}
      {step.healing && <HealingMoment healing={step.healing} healed={isHealedStep(step)} />}
      {actions.slice(missAt)}
      <Traffic of={step} />
      <OutcomeMoment step={step} />
      {step.lastPass && <LastPassMoment lastPass={step.lastPass} />}
      <ModelCalls calls={step.modelCalls} />
    </div>
  );
}

export function Step({ step, testStartMs, startsOpen }: Props & { startsOpen: boolean }): ReactNode {
  const head = <StepHead step={step} />;
  if (stepVerdict(step) === 'skipped') return <div className="step-head muted">{head}</div>;
  return (
    <Disclosure summary={head} summaryClassName="step-head" startsOpen={startsOpen}>
      <StepBody step={step} testStartMs={testStartMs} />
    </Disclosure>
  );
}
