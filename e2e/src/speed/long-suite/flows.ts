// Any number of tests of ten kinds on three real apps, each with its own data. They can share an app, in any order.
import { inSeededOrder } from '../../bench/seeded-order.ts';
import { enter, fill, fillIn, follow, type Move, notSee, see, submit, tick } from './moves.ts';

export const longSuiteApps = ['django', 'gitea', 'todomvc'] as const;
export type AppUrls = Record<(typeof longSuiteApps)[number], string>;

export interface Flow {
  name: string;
  app: keyof AppUrls;
  path: string;
  moves: Move[];
}

/** Takes a word that no other test has, and the test's number. */
type Kind = (word: string, at: number) => Omit<Flow, 'name'>;

const oneOf = <Item>(items: Item[], at: number): Item => items[at % items.length] as Item;
const words = ['amber', 'birch', 'cedar', 'delta', 'ember', 'fjord', 'grove', 'heron', 'inlet', 'juniper', 'kelp'];
const frameworks = ['angularjs', 'backbone', 'knockoutjs', 'mithril', 'react', 'vanillajs', 'vue'];
const chores = ['Buy', 'Paint', 'Mend', 'Order', 'Return'];

const signIn = (password: string): Move[] => [
  fill('Username', 'username', 'admin'),
  fill('Password', 'password', password),
  submit('Log in'),
];
const django = (path: string, ...moves: Move[]): ReturnType<Kind> => ({
  app: 'django',
  path: `/admin/${path}`,
  moves: [...signIn('correct-horse'), ...moves],
});
const gitea = (path: string, ...moves: Move[]): ReturnType<Kind> => ({
  app: 'gitea',
  path: `/user/login?redirect_to=/ada/notes/${path}`,
  moves: [
    fill('Username or Email Address', 'user_name', 'ada'),
    fill('Password', 'password', 'correct-horse'),
    enter(true),
    ...moves,
  ],
});
const newGroup = (name: string): Move[] => [fill('Name', 'name', name), submit('Save and continue editing')];

function todos(then: (done: string, open: string[]) => Move[]): Kind {
  return (word, at) => {
    const titles = chores.slice(0, 3 + (at % 3)).map((chore) => `${chore} ${word}`);
    const done = oneOf(titles, at);
    const adding = titles.flatMap((title) => [fillIn('What needs to be done?', title), enter(false)]);
    const open = titles.filter((title) => title !== done);
    return { app: 'todomvc', path: `/${oneOf(frameworks, at)}/`, moves: [...adding, tick(done), ...then(done, open)] };
  };
}

const kinds: Record<string, Kind> = {
  'add-group': (word) =>
    django('auth/group/add/', fill('Name', 'name', word), submit('Save'), see('was added successfully')),
  'complete-todo': todos((_, open) => [see(`${open.length} items left`)]),
  'open-issue': (word) =>
    gitea('issues/new', fillIn('Title', `Lost ${word}`), submit('Create Issue'), see('Close Issue')),
  'delete-group': (word) =>
    django(
      'auth/group/add/',
      ...[...newGroup(word), follow('Delete'), submit('Yes, I’m sure')],
      see('was deleted successfully'),
    ),
  'active-todos': todos((done, [open = '']) => [follow('Active', false), notSee(done), see(open)]),
  'add-user': (word) =>
    django(
      'auth/user/add/',
      fill('Username', 'username', word),
      fill('Password', 'password1', 'battery-staple', 'Password:'),
      fill('Password confirmation', 'password2', 'battery-staple'),
      submit('Save'),
      fill('First name', 'first_name', 'Robin'),
      fill('Email address', 'email', `${word}@example.org`),
      submit('Save'),
      see('was changed successfully'),
    ),
  'completed-todos': todos((done, [open = '']) => [follow('Completed', false), notSee(open), see(done)]),
  'add-site': (word) =>
    django(
      'sites/site/add/',
      fill('Domain name', 'domain', `${word}.example.org`),
      fill('Display name', 'name', word),
      submit('Save'),
      see('was added successfully'),
    ),
  'search-issues': (word) =>
    gitea('issues', fillIn('Search…', `no${word}`), enter(true), see('No results'), notSee('Coffee is cold')),
  'wrong-password': (word) => ({
    app: 'django',
    path: '/admin/',
    moves: [...signIn(word), see('Please enter the correct username')],
  }),
};

export function drawFlows(count: number): Flow[] {
  const flows = Array.from({ length: count }, (_, at) => {
    const [kind, make] = oneOf(Object.entries(kinds), at);
    return { name: `${kind}-${at}`, ...make(`${oneOf(words, at)}${at}`, at) };
  });
  return inSeededOrder(flows, 'long suite', ({ name }) => name);
}

/** How the benchmark tells another process which tests to run, and where. */
export function flowsFromEnvironment(): (Flow & { url: string })[] {
  const { count = 0, urls }: { count?: number; urls: AppUrls } = JSON.parse(process.env.LONG_SUITE ?? '{}');
  return drawFlows(count).map((flow) => ({ ...flow, url: urls[flow.app] + flow.path }));
}
