import { useEffect, useMemo, useState } from 'react';
import { useDrafts } from '../../ui/unsaved.ts';
import { readDraft, type TestDraft, writeDraft } from './draft.ts';

interface Version {
  source: string;
  revision: string;
}

interface State {
  /** The stored test that the edits began from. */
  base: string;
  revision: string;
  /** Revisions that this editor has saved over. The page's copy of the test can still be one of them. */
  past: string[];
  /** In base64, by their paths from the test. */
  files: Record<string, string>;
  draft: TestDraft;
}

type Kept = Omit<State, 'draft'> & { source: string };

export interface Editing extends Omit<State, 'past'> {
  source: string;
  isChanged: boolean;
  /** Someone else has saved the test since the edits began. */
  isOvertaken: boolean;
  change(fields: Partial<TestDraft>): void;
  attach(path: string, base64: string): void;
  /** Goes on from this version, with `edited` or else with no edits. */
  startFrom(version: Version, edited?: string): void;
  /** What was typed while it was being saved stays unsaved. A new test's draft moves to its `id`. */
  noteSaved(version: Version & { id: string }): void;
}

export const normalized = (source: string): string => writeDraft(readDraft(source));

/** `name` is the test's id, or `new`. */
export function useDraft(name: string, stored: Version): Editing {
  const drafts = useDrafts<Kept>();
  const begin = ({ source, revision }: Version, edited = source): State => ({
    ...{ base: normalized(source), revision, past: [], files: {} },
    draft: readDraft(edited),
  });
  const [state, setState] = useState((): State => {
    const kept = drafts.get(name);
    return kept ? { ...kept, draft: readDraft(kept.source) } : begin(stored);
  });
  const { base, revision, past, draft } = state;
  const source = useMemo(() => writeDraft(draft), [draft]);
  const files = useMemo(
    () =>
      Object.fromEntries(Object.entries(state.files).filter(([path]) => source.includes(path.replace(/[^/]*$/, '')))),
    [state.files, source],
  );
  const isChanged = source !== base;
  useEffect(
    () => drafts.set(name, isChanged ? { base, revision, past, files, source } : undefined),
    [drafts, name, isChanged, base, revision, past, files, source],
  );

  // With nothing to lose, the editor follows the stored test.
  const isBehind = ![revision, ...past].includes(stored.revision);
  if (isBehind && !isChanged) setState(begin(stored));

  return {
    ...{ draft, source, revision, base, files, isChanged },
    isOvertaken: isBehind && isChanged,
    change: (fields) => setState((old) => ({ ...old, draft: { ...old.draft, ...fields } })),
    attach: (path, base64) => setState((old) => ({ ...old, files: { ...old.files, [path]: base64 } })),
    startFrom: (version, edited) => setState({ ...begin(version, edited), files }),
    noteSaved({ id, ...saved }): void {
      const now = { base: normalized(saved.source), revision: saved.revision, past: [...past.slice(-9), revision] };
      // The page may have been left meanwhile, and then only the kept draft is there to bring up to date.
      const kept = drafts.get(name);
      drafts.set(name, undefined);
      if (kept && kept.source !== now.base) drafts.set(id, { ...kept, ...now });
      setState((old) => (id === name ? { ...old, ...now } : begin(stored)));
    },
  };
}
