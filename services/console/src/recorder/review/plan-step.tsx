import { type Draft, type Fact, FactKind, type RecordedEvent, type StepResult, Verdict } from '@qa-agent/proto';
import {
  canBeUnique,
  canMerge,
  isCheck,
  isRewording,
  mergeWithNext,
  moveStep,
  recordingLimits,
  removeEvent,
  removeStep,
  setGoal,
  splitStep,
  wordingOf,
} from '@qa-agent/test-language/recording-plan';
import { display } from '@qa-agent/text/templates';
import { ArrowDown, ArrowUp, Dices, Merge, Scissors, Trash2, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, IconButton } from '../../ui/button.tsx';
import { Badge, Notice } from '../../ui/page.tsx';
import { PathQuestion } from '../../ui/path-question.tsx';
import { DraftScreen } from './draft-screen.tsx';
import type { PlanEditor } from './use-plan.ts';
import { Words } from './words.tsx';

export interface StepProps {
  draft: Draft;
  editor: PlanEditor;
  /** The step's place in the plan. */
  at: number;
  readOnly: boolean;
  /** The position of the event whose screen is on show. */
  selected: number | undefined;
  onSelect(position: number): void;
}

function claimOf({ kind, value, within }: Fact): string {
  const claims: Partial<Record<FactKind, string>> = {
    [FactKind.LACKS]: 'is not shown',
    [FactKind.HAS_STATE]: `is ${value}`,
    [FactKind.HAS_VALUE]: `holds “${display(value)}”`,
    [FactKind.AT_ROUTE]: 'is the address',
  };
  return `${claims[kind] ?? 'is shown'}${within && ` in “${display(within)}”`}`;
}

function EventRow(props: StepProps & { event: RecordedEvent; position: number; order: number }): ReactNode {
  const { draft, editor, at, readOnly, selected, onSelect, event, position, order } = props;
  const { plan, change } = editor;
  const words = wordingOf(plan, draft.events, position);
  const isUnique = plan.unique.includes(position);
  const unique = isUnique ? plan.unique.filter((one) => one !== position) : [...plan.unique, position];
  const number = `${at + 1}.${order + 1}`;
  const detail =
    event.what.case === 'checked'
      ? claimOf(event.what.value)
      : words !== display(event.description) && `Saved as a note. It still does: ${event.description}`;
  return (
    <li className={`rec-event ${selected === position ? 'is-selected' : ''}`} onFocus={() => onSelect(position)}>
      <button
        type="button"
        className="rec-thumb"
        aria-label={`Show the screen of ${number}`}
        onClick={() => onSelect(position)}
      >
        <DraftScreen draftId={draft.id} screen={event.screen} bounds={event.bounds} alt="" />
      </button>
      <div>
        <Words
          label={isCheck(event) ? `Text that step ${at + 1} checks` : `Instruction ${number}`}
          value={words}
          maxLength={recordingLimits.wording}
          readOnly={readOnly}
          onCommit={(text) => change({ ...plan, wordings: { ...plan.wordings, [position]: text } })}
        />
        {detail && <p className="about">{detail}</p>}
        {isUnique && <p className="about">Each run adds its own ending to this text, here and in later steps.</p>}
        {event.warning && <p className="about rec-warning">{event.warning}</p>}
      </div>
      {!readOnly && (
        <div className="rec-buttons">
          {canBeUnique(event) && (
            <IconButton
              icon={Dices}
              label={`Make the text of ${number} different on every run`}
              aria-pressed={isUnique}
              onClick={() => change({ ...plan, unique })}
            />
          )}
          {order > 0 && (
            <IconButton
              icon={Scissors}
              label={`Split before ${number}`}
              onClick={() => change(splitStep(plan, draft.events, at, order))}
            />
          )}
          {(plan.steps[at]?.events.length ?? 0) > 1 && (
            <IconButton
              icon={X}
              label={`Delete action ${number}`}
              onClick={() => change(removeEvent(plan, position))}
            />
          )}
        </div>
      )}
    </li>
  );
}

function Outcome({ result }: { result: StepResult | undefined }): ReactNode {
  if (!result) return null;
  if (result.verdict === Verdict.PASSED) return <Badge tone="passed">Passed</Badge>;
  return result.verdict === Verdict.FAILED ? (
    <Badge tone="failed">Failed</Badge>
  ) : (
    <Badge tone="inconclusive">Stopped</Badge>
  );
}

export function PlanStepCard(props: StepProps): ReactNode {
  const { draft, editor, at, readOnly } = props;
  const [{ plan, change }, { events }] = [editor, draft];
  const [reworded, setReworded] = useState<string>();
  const step = plan.steps[at];
  if (!step) return null;
  const [number, result] = [at + 1, draft.trial?.steps[at]];
  return (
    <li className="card rec-step">
      <div className="rec-step-head">
        <span className="rec-number">{number}</span>
        {isCheck(events[step.events[0] ?? 0]) ? (
          <strong className="rec-check">Check</strong>
        ) : (
          <Words
            className="rec-goal"
            label={`Goal of step ${number}`}
            placeholder={readOnly ? 'Exact step' : 'Exact step. Give it a goal, and it can heal.'}
            value={step.goal}
            maxLength={recordingLimits.wording}
            mayBeEmpty
            readOnly={readOnly}
            onCommit={(goal, isLeaving) => {
              if (!isRewording(plan, events, at, goal)) change(setGoal(plan, at, goal));
              // Unasked, the old actions are not taken to fulfil other words. They stay in the recording.
              else if (isLeaving) change(setGoal(plan, at, goal, true));
              else setReworded(goal);
            }}
          />
        )}
        <Outcome result={result} />
        {!readOnly && (
          <div className="rec-buttons">
            <IconButton
              icon={ArrowUp}
              label={`Move step ${number} up`}
              disabled={at === 0}
              onClick={() => change(moveStep(plan, at, at - 1))}
            />
            <IconButton
              icon={ArrowDown}
              label={`Move step ${number} down`}
              disabled={number === plan.steps.length}
              onClick={() => change(moveStep(plan, at, at + 1))}
            />
            <IconButton
              icon={Merge}
              label={`Merge step ${number} with the next`}
              disabled={!canMerge(plan, events, at)}
              onClick={() => change(mergeWithNext(plan, events, at))}
            />
            <IconButton icon={Trash2} label={`Delete step ${number}`} onClick={() => change(removeStep(plan, at))} />
          </div>
        )}
      </div>
      {reworded !== undefined && (
        <PathQuestion
          goals={[
            { id: at, before: step.goal, now: reworded, path: step.events.map((one) => wordingOf(plan, events, one)) },
          ]}
          submit="Reword it"
          onAnswer={(dropped) => change(setGoal(plan, at, reworded, dropped.length > 0))}
          onClose={() => setReworded(undefined)}
        />
      )}
      {step.dropsPath && (
        <div className="rec-miss">
          <Notice>
            The recorded actions are dropped. A model works out this goal on the first run, so a trial stops here.{' '}
            {!readOnly && <Button onClick={() => change(setGoal(plan, at, step.goal, false))}>Keep the actions</Button>}
          </Notice>
        </div>
      )}
      <ol hidden={step.dropsPath}>
        {step.events.map((position, order) => {
          const event = events[position];
          return event && <EventRow key={position} {...props} {...{ event, position, order }} />;
        })}
      </ol>
      {result?.reason && (
        <div className="stack rec-miss">
          <Notice tone="inconclusive">{result.reason}</Notice>
          {result.screen && <DraftScreen draftId={draft.id} screen={result.screen} alt="Where the trial stopped" />}
        </div>
      )}
    </li>
  );
}
