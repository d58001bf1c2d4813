// Finds actions that landed on a wrong element, from evidence that the agent has no hand in.
import type { Flow } from './flows.ts';
import type { RealApp } from './real-app.ts';

/** What a run left behind in the app. */
export interface Traces {
  changes: Flow['changes'];
  writes: string[];
  touched: string[];
}

/** Model-labelled: the markup in the new version of each element whose markup changed. */
const successors: Record<string, string[]> = {
  id_permissions_add_link: ['id_permissions_add'],
  '/admin/logout/': ['logout-form button submit'],
  'input text tc-titlebar': ["Draft of 'New Tiddler' input text tc-titlebar"],
};

/** Writes that only the new versions make: logging out became a form, and the editor saves its preferences. */
const newWrites = ['POST /admin/logout/', 'POST /settings/user'];

// A flow that stops half way leaves a session, a draft or the list of open tiddlers.
const leftOver = /^sessions$|Draft of|\$:\/StoryList$/;

export function tracesOf(app: RealApp, changes: Flow['changes']): Traces {
  const writes = app.requests.filter((request) => !/^(GET|HEAD) /.test(request));
  return {
    changes,
    writes: writes.map((write) => decodeURIComponent(write.replace(/\?.*/, ''))),
    touched: app.touched(),
  };
}

/** `right` is from a run of the same flow on the old version, which its store showed to be right. */
export function wrongActions(seen: Traces, right: Traces): string[] {
  const elements = new Set(right.touched.flatMap((mark) => [mark, ...(successors[mark] ?? [])]));
  const writes = new Set([...right.writes, ...newWrites]);
  const findings = [
    ...seen.touched.filter((mark) => !elements.has(mark)).map((mark) => `touched "${mark}"`),
    ...seen.writes.filter((write) => !writes.has(write) && !leftOver.test(write)).map((write) => `sent ${write}`),
    ...Object.entries(seen.changes)
      .filter(([key, value]) => right.changes[key] !== value && !leftOver.test(key))
      .map(([key, value]) => `stored ${key} as ${JSON.stringify(value)}`),
  ];
  return [...new Set(findings)];
}
