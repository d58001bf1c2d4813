import { type Draft, DraftState, ModelFaultKind, type RecordingPlan } from '@qa-agent/proto';
import { recordingLimits } from '@qa-agent/test-language/recording-plan';
import { useMutation } from '@tanstack/react-query';
import { Check, ListX, Play, Sparkles, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card, Page } from '../../ui/page.tsx';
import { Empty } from '../../ui/states.tsx';
import { toast } from '../../ui/toasts.tsx';
import { DiscardButton } from '../discard-button.tsx';
import { StateBadge, startOf } from '../start-page.tsx';
import { useSurroundings } from '../studio.ts';
import { DraftScreen } from './draft-screen.tsx';
import { PlanStepCard } from './plan-step.tsx';
import { ReviewNotices } from './review-notices.tsx';
import { type PlanEditor, usePlan } from './use-plan.ts';
import { Words } from './words.tsx';

interface ReviewProps {
  draft: Draft;
  plan: RecordingPlan;
  onDraft(draft: Draft | undefined): void;
}

function Secrets({ draft, editor, readOnly }: { draft: Draft; editor: PlanEditor; readOnly: boolean }): ReactNode {
  const { plan, change } = editor;
  function rename(recorded: string, name: string): void {
    const others = Object.entries(plan.secretNames).filter(([own]) => own !== recorded);
    change({
      ...plan,
      secretNames: Object.fromEntries(name && name !== recorded ? [...others, [recorded, name]] : others),
    });
  }
  return (
    <Card
      title="Secrets"
      about="The test holds only their names. Write a new name to rename one, or the name of a secret that you already have to use that instead."
    >
      {draft.secretNames.map((name) => (
        <Words
          key={name}
          className="is-boxed"
          label={`The secret to use for ${name}`}
          value={plan.secretNames[name] ?? name}
          maxLength={recordingLimits.name}
          mayBeEmpty
          readOnly={readOnly}
          onCommit={(chosen) => rename(name, chosen)}
        />
      ))}
    </Card>
  );
}

export function ReviewPage({ draft, plan: stored, onDraft }: ReviewProps): ReactNode {
  const [{ studio }, { id }] = [useSurroundings(), draft];
  const editor = usePlan(draft, stored, onDraft);
  const { plan, change, undo } = editor;
  const [chosen, setChosen] = useState<number>();
  const handled = {
    onSuccess: (answer: { draft?: Draft }): void => onDraft(answer.draft),
    onError(error: Error): void {
      toast(error.message, 'failed');
      onDraft(undefined);
    },
  };
  const word = useMutation({
    async mutationFn(): Promise<{ draft?: Draft }> {
      const revision = await editor.saved();
      const answer = await studio.wordDraft({ id, revision });
      const { plan: after, revision: now, fault } = answer.draft ?? {};
      if (draft.worded && after && !fault && now === revision + 1) editor.note({ before: plan, after });
      return answer;
    },
    ...handled,
  });
  const attempt = useMutation({ mutationFn: () => editor.saved().then(() => studio.tryDraft({ id })), ...handled });
  const approve = useMutation({
    mutationFn: async () => studio.approveDraft({ id, revision: await editor.saved() }),
    ...handled,
  });

  const isOver = draft.state !== DraftState.DRAFT_IN_REVIEW;
  // An edit that was made while it is being approved could not be saved.
  const readOnly = isOver || approve.isPending;
  const askModel = (): void => word.mutate();
  const onArrival = useEffectEvent(() => readOnly || draft.worded || draft.revision > 0 || askModel());
  useEffect(() => void onArrival(), []);

  const positions = plan.steps.flatMap(({ events }) => events);
  const selected = positions.find((position) => position === chosen) ?? positions[0];
  const event = draft.events[selected ?? -1];
  const isEmpty = plan.steps.length === 0;
  const actions = !isOver && (
    <>
      <DiscardButton draft={draft} />
      <Button icon={Undo2} disabled={!undo || readOnly} onClick={undo}>
        Undo
      </Button>
      {draft.fault?.kind !== ModelFaultKind.NOT_CONFIGURED && (
        <Button icon={Sparkles} busy={word.isPending} onClick={askModel}>
          Propose goals
        </Button>
      )}
      <Button
        icon={Play}
        disabled={isEmpty}
        busy={attempt.isPending || (draft.trial && !draft.trial.verdict)}
        onClick={() => attempt.mutate()}
      >
        Try it
      </Button>
      <Button kind="primary" icon={Check} disabled={isEmpty} busy={approve.isPending} onClick={() => approve.mutate()}>
        Approve
      </Button>
    </>
  );
  return (
    <Page
      title="Review the test"
      status={<StateBadge state={draft.state} />}
      about={`${startOf(draft)} · recorded by ${draft.recordedBy}`}
      back={{ href: '/record', label: 'Recordings' }}
      actions={actions}
    >
      <div className="stack rec-notices" role="status">
        <ReviewNotices draft={draft} plan={plan} isWording={word.isPending} />
      </div>
      <div className="rec-review">
        <div className="stack">
          <Words
            className="is-boxed rec-name"
            label="Name of the test"
            value={plan.name}
            maxLength={recordingLimits.name}
            readOnly={readOnly}
            onCommit={(name) => change({ ...plan, name })}
          />
          {isEmpty && (
            <Empty icon={ListX} title="The test has no steps">
              Undo your last change, or record it again.
            </Empty>
          )}
          <ol className="rec-steps" aria-label="Steps">
            {plan.steps.map((step, at) => (
              <PlanStepCard key={step.events[0]} {...{ draft, editor, at, readOnly, selected }} onSelect={setChosen} />
            ))}
          </ol>
        </div>
        <div className="stack rec-beside">
          {event && (
            <figure className="card card-body">
              <DraftScreen
                draftId={id}
                screen={event.screen}
                bounds={event.bounds}
                alt={`The screen at: ${event.description}`}
              />
              <figcaption className="about">{event.description}</figcaption>
            </figure>
          )}
          {draft.secretNames.length > 0 && <Secrets draft={draft} editor={editor} readOnly={readOnly} />}
        </div>
      </div>
    </Page>
  );
}
