import { useEffect, useMemo, useState } from 'react';
import { readDraft, type TestDraft, writeDraft } from './draft.ts';

interface Version {
  source: string;
  revision: string;
}

export interface Editing {
  draft: TestDraft;
  source: string;
  /** Of the stored test that the edits began from. */
  revision: string;
  /** That stored test. */
  base: string;
  isChanged: boolean;
  change(fields: Partial<TestDraft>): void;
  /** Drops the edits. */
  startFrom(version: Version): void;
}

/** Unsaved edits are kept for as long as the browser's tab, so that leaving the page loses nothing. */
export function useDraft(name: string, stored: Version): Editing {
  const key = `qa-agent.draft.1.${name}`;
  const begin = (
    { source, revision }: Version,
    edited = source,
  ): { base: string; revision: string; draft: TestDraft } => ({
    base: writeDraft(readDraft(source)),
    revision,
    draft: readDraft(edited),
  });
  const [{ base, revision, draft }, setState] = useState(() => {
    const kept: (Version & { edited: string }) | null = JSON.parse(sessionStorage.getItem(key) ?? 'null');
    return begin(kept ?? stored, kept?.edited);
  });
  const source = useMemo(() => writeDraft(draft), [draft]);
  const isChanged = source !== base;

  useEffect(() => {
    if (!isChanged) return sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify({ source: base, revision, edited: source }));
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [key, base, revision, source, isChanged]);

  // With nothing to lose, the editor follows the stored test.
  const [followed, setFollowed] = useState(stored.revision);
  if (!isChanged && followed !== stored.revision) {
    setFollowed(stored.revision);
    setState(begin(stored));
  }

  return {
    ...{ draft, source, revision, base, isChanged },
    change: (fields) => setState((old) => ({ ...old, draft: { ...old.draft, ...fields } })),
    startFrom(version: Version): void {
      sessionStorage.removeItem(key);
      setState(begin(version));
    },
  };
}
