import type { Draft, RecordingPlan } from '@qa-agent/proto';
import { useRef, useState } from 'react';
import { toast } from '../../ui/toasts.tsx';
import { useSurroundings } from '../studio.ts';

export interface PlanEditor {
  plan: RecordingPlan;
  change(plan: RecordingPlan): void;
  /** Undefined with nothing to undo. */
  undo: (() => void) | undefined;
  /** Makes the present plan the one that `undo` returns to. */
  mark(): void;
  /** The revision on the server, once every edit has arrived there. Rejects if one did not. */
  saved(): Promise<number>;
}

/** Shows each edit at once, and saves the edits one after another. */
export function usePlan(draft: Draft, stored: RecordingPlan, onDraft: (draft: Draft | undefined) => void): PlanEditor {
  const { studio } = useSurroundings();
  const [[unsaved, setUnsaved], [past, setPast]] = [useState<RecordingPlan>(), useState<RecordingPlan[]>([])];
  const line = useRef({ tail: undefined as Promise<number> | undefined, revision: 0 }).current;
  line.revision = Math.max(line.revision, draft.revision);
  const plan = unsaved ?? stored;
  const saved = (): Promise<number> => line.tail ?? Promise.resolve(line.revision);

  function save(next: RecordingPlan): void {
    setUnsaved(next);
    const mine = saved().then(async (revision) => {
      const edited = (await studio.editDraft({ id: draft.id, revision, plan: next })).draft;
      line.revision = edited?.revision ?? revision;
      onDraft(edited);
      return line.revision;
    });
    line.tail = mine;
    const settle = (error?: Error): void => {
      if (line.tail !== mine) return;
      line.tail = undefined;
      // Queries tell their readers a moment later, and the old plan would show meanwhile.
      setTimeout(() => line.tail || setUnsaved(undefined), 20);
      if (!error) return;
      toast(`That edit was not saved. ${error.message}`, 'failed');
      onDraft(undefined);
    };
    mine.then(() => settle(), settle);
  }

  const [previous, mark] = [past.at(-1), (): void => setPast([...past, plan])];
  return {
    plan,
    mark,
    saved,
    change(next: RecordingPlan): void {
      mark();
      save(next);
    },
    undo:
      previous &&
      ((): void => {
        setPast(past.slice(0, -1));
        save(previous);
      }),
  };
}
