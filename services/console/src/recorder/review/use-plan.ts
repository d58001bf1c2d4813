import { equals } from '@bufbuild/protobuf';
import { type Draft, DraftState, type RecordingPlan, RecordingPlanSchema } from '@qa-agent/proto';
import { useRef, useState } from 'react';
import { hasStatus } from '../../api/connection.ts';
import { toast } from '../../ui/toasts.tsx';
import { useUnsaved } from '../../ui/unsaved.ts';
import { useSurroundings } from '../studio.ts';
import { withEdit } from './merge-plans.ts';

interface Edit {
  before: RecordingPlan;
  after: RecordingPlan;
}

export interface PlanEditor {
  plan: RecordingPlan;
  change(plan: RecordingPlan): void;
  /** Takes back this page's last edit, and nobody else's. Undefined with nothing to undo. */
  undo: (() => void) | undefined;
  /** For an edit that the server made, which can then be undone. */
  note(edit: Edit): void;
  /** The server's revision, once every edit has arrived. Rejects unless the plan there is the one on show. */
  saved(): Promise<number>;
}

const mostTries = 3;
const isSame = (a: RecordingPlan, b: RecordingPlan | undefined): boolean =>
  b !== undefined && equals(RecordingPlanSchema, a, b);

/** Shows each edit at once, and makes the edits one after another in whatever the server has by then. */
export function usePlan(draft: Draft, stored: RecordingPlan, onDraft: (draft: Draft | undefined) => void): PlanEditor {
  const { studio } = useSurroundings();
  const [[unsaved, setUnsaved], [past, setPast]] = [useState<RecordingPlan>(), useState<Edit[]>([])];
  const line = useRef({ tail: Promise.resolve(), waiting: 0, latest: draft, given: draft }).current;
  // Approval keeps the revision, so a draft that was given before must not replace one read since.
  if (draft !== line.given && draft.revision >= line.latest.revision) line.latest = draft;
  line.given = draft;
  // What is approved is what the server has, whatever is still on its way.
  const plan = draft.state === DraftState.DRAFT_IN_REVIEW ? (unsaved ?? stored) : stored;
  useUnsaved(unsaved !== undefined);

  async function send({ before, after }: Edit): Promise<void> {
    for (let tries = 1; ; tries++) {
      const { id, revision, approvedBy, plan: current = before } = line.latest;
      if (approvedBy) throw new Error(`The test was approved by ${approvedBy} first.`);
      const edited = withEdit(current, before, after);
      if (!edited) throw new Error('Someone else has changed the same part.');
      try {
        line.latest = (await studio.editDraft({ id, revision, plan: edited })).draft ?? line.latest;
        return;
      } catch (error) {
        if (!hasStatus(error, 409) || tries === mostTries) throw error;
        line.latest = (await studio.getDraft({ id })).draft ?? line.latest;
      }
    }
  }

  function save(edit: Edit, onFailure: (error: Error) => void): void {
    setUnsaved(withEdit(plan, edit.before, edit.after) ?? plan);
    line.waiting++;
    line.tail = line.tail.then(async () => {
      await send(edit).catch(onFailure);
      onDraft(line.latest);
      // Queries tell their readers a moment later, and the old plan would show meanwhile.
      if (--line.waiting === 0) setTimeout(() => line.waiting > 0 || setUnsaved(undefined), 20);
    });
  }

  const [last, note] = [past.at(-1), (edit: Edit): void => setPast((old) => [...old, edit])];
  return {
    plan,
    note,
    async saved(): Promise<number> {
      await line.tail;
      if (isSame(plan, line.latest.plan)) return line.latest.revision;
      throw new Error('The steps are no longer those that you saw. Look at them again.');
    },
    change(after: RecordingPlan): void {
      const edit = { before: plan, after };
      note(edit);
      save(edit, ({ message }) => {
        setPast((old) => old.filter((one) => one !== edit));
        toast(`That edit was not saved. ${message}`, 'failed');
      });
    },
    undo:
      last &&
      ((): void => {
        setPast(past.slice(0, -1));
        save({ before: last.after, after: last.before }, ({ message }) =>
          toast(`That was not undone. ${message}`, 'failed'),
        );
      }),
  };
}
