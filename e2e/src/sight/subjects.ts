// The flows that the benchmark replays. Each is short and only reads, so that one app serves many runs at once.
import { stringify } from 'yaml';
import type { AppName } from '../real-apps/launch.ts';

export interface Subject {
  id: string;
  app: AppName;
  url: string;
  steps: Record<string, string>[];
  viewport: string;
}

/** Kept out until the code was finished. */
export const heldOut: AppName = 'node-red';

const addTodo = (title: string): Subject['steps'] => [
  { type: title, into: 'What needs to be done?' },
  { press: 'Enter' },
];

const flows: Omit<Subject, 'viewport'>[] = [
  { id: 'users', app: 'django', url: '/admin/', steps: [{ tap: 'Users' }, { see: 'Select user to change' }] },
  { id: 'user', app: 'django', url: '/admin/auth/user/', steps: [{ tap: 'bob' }, { see: 'Change user' }] },
  {
    id: 'issue',
    app: 'gitea',
    url: '/ada/notes/issues',
    steps: [{ tap: 'Printer is jammed' }, { see: 'No description provided' }],
  },
  { id: 'recent', app: 'tiddlywiki', url: '/', steps: [{ tap: 'Recent' }, { see: '1st June 2020' }] },
  {
    id: 'add',
    app: 'todomvc',
    url: '/vanillajs/',
    steps: [...addTodo('Buy milk'), ...addTodo('Walk the dog'), { see: '2 items left' }],
  },
  { id: 'editor', app: 'node-red', url: '/', steps: [{ see: 'inject', timeout: '30s' }] },
];

const viewports = { desktop: '1280x720', phone: '390x844' };

export const subjects: Subject[] = flows.flatMap((flow) =>
  Object.entries(viewports).map(([size, viewport]) => ({ ...flow, id: `${flow.app}/${flow.id}/${size}`, viewport })),
);

export const namedBy = ({ steps }: Subject): string[] => steps.flatMap((step) => Object.values(step));

export const lastTextOf = ({ steps }: Subject): string => steps.at(-1)?.see ?? '';

/** A project's files. */
export function filesOf(
  { url, steps, viewport }: Subject,
  target: object,
  moreSteps: object[] = [],
): Record<string, string> {
  return {
    'qa-agent.yaml': stringify({ targets: { default: { viewport, ...target } }, timeout: '20s' }),
    'flow.qa.yaml': stringify({ url, steps: [...steps, ...moreSteps] }),
  };
}

/** Signing in takes Django longer than the rest of a run. */
export async function djangoCookies(url: string): Promise<Record<string, string>> {
  const cookieIn = ({ headers }: Response, name: string): string =>
    new RegExp(`${name}=(\\w+)`).exec(headers.getSetCookie().join())?.[1] ?? '';
  const token = cookieIn(await fetch(`${url}/admin/login/`), 'csrftoken');
  const signedIn = await fetch(`${url}/admin/login/`, {
    method: 'POST',
    redirect: 'manual',
    headers: { cookie: `csrftoken=${token}` },
    body: new URLSearchParams({ csrfmiddlewaretoken: token, username: 'admin', password: 'correct-horse' }),
  });
  return { sessionid: cookieIn(signedIn, 'sessionid') };
}
