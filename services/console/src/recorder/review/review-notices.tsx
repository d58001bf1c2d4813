import { type Draft, DraftState, ModelFaultKind, type RecordingPlan, Verdict } from '@qa-agent/proto';
import { isCheck } from '@qa-agent/test-language/recording-plan';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Notice } from '../../ui/page.tsx';
import { useSurroundings } from '../studio.ts';

function Approved({ draft, plan }: { draft: Draft; plan: RecordingPlan }): ReactNode {
  const { testPage } = useSurroundings();
  const secrets = draft.secretNames.map((name) => plan.secretNames[name] ?? name).join(' and ');
  return (
    <Notice tone="passed">
      <b>Approved by {draft.approvedBy}.</b> It replays with no model call.{' '}
      {testPage ? (
        <Link className="link" href={testPage(draft.savedAs)}>
          Open the test
        </Link>
      ) : (
        <>
          {secrets ? `Set ${secrets} in the environment, and run` : 'Run'} <code>qa-agent run {draft.savedAs}</code>
        </>
      )}
    </Notice>
  );
}

function TrialNotice({ draft: { trial }, plan }: { draft: Draft; plan: RecordingPlan }): ReactNode {
  if (!trial) return null;
  if (!trial.verdict)
    return (
      <Notice>
        Trying it on a fresh device: {trial.steps.length} of {plan.steps.length} steps done.
      </Notice>
    );
  if (trial.verdict === Verdict.PASSED)
    return (
      <Notice tone="passed">
        <b>The trial passed</b> on a fresh device, with no model call.
      </Notice>
    );
  return (
    <Notice tone={trial.verdict === Verdict.FAILED ? 'failed' : 'inconclusive'}>
      <b>The trial did not pass:</b> {trial.reason}
    </Notice>
  );
}

export function ReviewNotices({
  draft,
  plan,
  isWording,
}: {
  draft: Draft;
  plan: RecordingPlan;
  isWording: boolean;
}): ReactNode {
  if (draft.state === DraftState.DRAFT_APPROVED) return <Approved draft={draft} plan={plan} />;
  const hasCheck = plan.steps.some(({ events }) => isCheck(draft.events[events[0] ?? 0]));
  const { fault } = draft;
  // It stays once a goal is typed, or the page would move under the click that commits the goal.
  const isUnworded = fault && !isWording;
  return (
    <>
      {isWording && (
        <Notice>A model is putting the steps into words. If you edit them first, your version stays.</Notice>
      )}
      {isUnworded && (
        <Notice tone="skipped">
          {fault.kind === ModelFaultKind.NOT_CONFIGURED
            ? 'No model is set'
            : `The model gave no plan (${fault.message})`}
          , so new steps are exact ones. Merge those that belong together, and give them a goal.
        </Notice>
      )}
      {!hasCheck && plan.steps.length > 0 && (
        <Notice tone="inconclusive">
          This test checks nothing, so it passes whenever its actions can be carried out.
        </Notice>
      )}
      <TrialNotice draft={draft} plan={plan} />
    </>
  );
}
