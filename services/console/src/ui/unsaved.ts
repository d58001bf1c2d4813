// The one guard of unsaved work: closing or reloading the tab asks first, and drafts outlast their page.
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useProject, useUser } from '../api/session.ts';

/** For work that is only on the page, such as a form that has been typed into. */
export function useUnsaved(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isUnsaved]);
}

const listeners = new Set<() => void>();
// A draft is its author's alone, since someone else may sign in to the same tab.
const prefixOf = (user: string): string => `qa-agent.draft.2.${JSON.stringify(user)}.`;
const keysUnder = (prefix: string): string[] => Object.keys(sessionStorage).filter((key) => key.startsWith(prefix));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function store(key: string, draft: unknown): void {
  try {
    if (draft === undefined) sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, JSON.stringify(draft));
  } catch {
    // The tab's storage is full. The page still has the draft, and what was last kept of it stays.
  }
  for (const listener of listeners) listener();
}

export interface Drafts<Draft> {
  get(name: string): Draft | undefined;
  /** With no draft, it is dropped. */
  set(name: string, draft?: Draft): void;
}

/** This person's drafts in this project, which are kept for as long as the tab. */
export function useDrafts<Draft>(): Drafts<Draft> {
  const prefix = `${prefixOf(useUser().name)}${useProject()}.`;
  return useMemo(
    () => ({
      get: (name) => JSON.parse(sessionStorage.getItem(prefix + name) ?? 'null') ?? undefined,
      set: (name, draft) => store(prefix + name, draft),
    }),
    [prefix],
  );
}

export function useHasDraft(name: string): boolean {
  const key = `${prefixOf(useUser().name)}${useProject()}.${name}`;
  return useSyncExternalStore(subscribe, () => sessionStorage.getItem(key) !== null);
}

/** In every project. */
export function useAllDrafts(): { count: number; drop(): void } {
  const prefix = prefixOf(useUser().name);
  const count = useSyncExternalStore(subscribe, () => keysUnder(prefix).length);
  function drop(): void {
    for (const key of keysUnder(prefix)) store(key, undefined);
  }
  return { count, drop };
}
