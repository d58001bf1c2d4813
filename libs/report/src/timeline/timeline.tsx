import type { StepResult, TestResult } from '@qa-agent/proto';
import { type ReactNode, useRef, useState } from 'react';
import { textsOf } from '../grounds.ts';
import { decidingStep, isHealedTest, isProblem, testVerdict } from '../outcome.ts';
import { usageOf } from '../summary.ts';
import { countOf, describeUsage, formatDuration, formatLocation, testTitle } from '../wording.ts';
import { BugCard } from './bug-card.tsx';
import { Warnings } from './labelled-text.tsx';
import { Step } from './step.tsx';

// A longer test starts folded, to be read as a list.
const maxOpenSteps = 20;

function needsAttention(step: StepResult): boolean {
  return (
    isProblem(step) || step.healing !== undefined || step.warnings.length > 0 || textsOf(step, 'accepted').length > 0
  );
}

function TestHeader({ test }: { test: TestResult }): ReactNode {
  const verdict = testVerdict(test);
  return (
    <header>
      <h2>
        {testTitle(test)}
        <span className={`badge ${verdict}`}>{verdict}</span>
        {isHealedTest(test) && <span className="badge healed">healed</span>}
      </h2>
      <p className="facts-line">
        {test.location && <code>{formatLocation(test.location)}</code>}
        {test.target && <span>Target: {test.target}</span>}
        {test.owner && <span>Owner: {test.owner}</span>}
        {test.tags.length > 0 && <span>Tags: {test.tags.join(', ')}</span>}
        <span>{formatDuration(test.durationMs)}</span>
        <span>{describeUsage(usageOf(test.steps.flatMap((step) => step.modelCalls)))}</span>
        {test.memorySaved && <span>Memory saved</span>}
      </p>
    </header>
  );
}

/** One test from start to end. Screenshots and element tables come from `EvidenceContext`. */
export function Timeline({ test }: { test: TestResult }): ReactNode {
  // Each press counts, so that it also resets the steps that were opened or closed by hand.
  const [folding, setFolding] = useState<{ open: boolean; presses: number }>();
  const list = useRef<HTMLOListElement>(null);
  const unfolded = test.steps.length <= maxOpenSteps && !test.steps.some(needsAttention);
  const deciding = decidingStep(test);
  const decidingIndex = deciding ? test.steps.indexOf(deciding) : -1;

  function fold(open: boolean): void {
    setFolding({ open, presses: (folding?.presses ?? 0) + 1 });
  }

  function showDecidingStep(): void {
    const details = list.current?.children[decidingIndex]?.querySelector('details');
    if (!details) return;
    details.open = true;
    details.scrollIntoView();
    details.querySelector('summary')?.focus();
  }

  return (
    <article className="timeline">
      <TestHeader test={test} />
      {test.reason && <p className={`notice ${testVerdict(test)}`}>{test.reason}</p>}
      <Warnings warnings={test.warnings} />
      {test.bugs.map((bug) => (
        <BugCard key={bug.id} bug={bug} confirmed />
      ))}
      {test.suspicions.map((bug) => (
        <BugCard key={bug.id} bug={bug} confirmed={false} />
      ))}
      {test.steps.length > 0 && (
        <>
          <div className="steps-bar">
            {countOf(test.steps.length, 'step')}
            <div className="choices">
              {decidingIndex >= 0 && (
                <button type="button" onClick={showDecidingStep}>
                  Go to the problem
                </button>
              )}
              <button type="button" onClick={() => fold(true)}>
                Open all
              </button>
              <button type="button" onClick={() => fold(false)}>
                Close all
              </button>
            </div>
          </div>
          <ol className="steps" key={folding?.presses} ref={list}>
            {test.steps.map((step, index) => (
              <li key={index}>
                <Step
                  step={step}
                  testStartMs={test.startedAtMs}
                  startsOpen={folding?.open ?? (unfolded || needsAttention(step))}
                />
              </li>
            ))}
          </ol>
        </>
      )}
    </article>
  );
}
