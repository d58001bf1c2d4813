import type { CheckRecord, FactResult, StepResult } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { besideComparison } from '../grounds.ts';
import { isProblem, type SourceName, sourceName, stepVerdict, type TestVerdict } from '../outcome.ts';
import { Comparison, Fields } from './labelled-text.tsx';
import { Moment } from './moment.tsx';
import { VerdictMark } from './verdict-mark.tsx';

const checkers: Record<SourceName, string> = {
  exact: 'Checked as written',
  memory: 'Checked from memory',
  planner: 'Checked by a model',
};

function factVerdict({ holds, unclear }: FactResult): TestVerdict {
  if (unclear) return 'inconclusive';
  return holds ? 'passed' : 'failed';
}

function Facts({ check, said = '' }: { check: CheckRecord; said?: string }): ReactNode {
  return (
    <>
      {check.facts.length > 0 && (
        <ul className="facts">
          {check.facts.map((fact, index) => (
            <li key={index}>
              <VerdictMark verdict={factVerdict(fact)} />
              <span>
                {fact.expected}
                {!said.includes(fact.observed) && <span className="muted"> — {fact.observed}</span>}
              </span>
            </li>
          ))}
        </ul>
      )}
      <Fields fields={{ Why: check.reasoning }} />
    </>
  );
}

/** How a step ended: its check and, where it did not pass, expected beside observed. */
export function OutcomeMoment({ step }: { step: StepResult }): ReactNode {
  const { check } = step;
  const verdict = stepVerdict(step);
  const screens = isProblem(step)
    ? [step.screen, check?.screen, step.actions.at(-1)?.after]
    : [check?.screen, step.screen];
  const screen = screens.find((candidate) => candidate?.screenshotKey) ?? screens.find(Boolean);
  if (!isProblem(step)) {
    if (!check) return null;
    return (
      <Moment tint={verdict} label={checkers[sourceName(check.source)]} screen={screen}>
        <Facts check={check} />
      </Moment>
    );
  }
  const reason = besideComparison(step.reason, step);
  return (
    <Moment tint={verdict} label={verdict === 'failed' ? 'Failed' : 'Inconclusive'} screen={screen}>
      {reason && <h4>{reason}</h4>}
      <Comparison sides={{ Expected: step.expected, Observed: step.observed }} />
      {check && <p className="facts-line">{checkers[sourceName(check.source)]}</p>}
      {check && <Facts check={check} said={step.observed} />}
    </Moment>
  );
}
