// The flows, and what each must leave in its app's store. Anything else that changes there is a fault.
import type { AppName } from './launch.ts';

export interface Flow {
  app: AppName;
  /** Its file is flows/APP/NAME.qa.yaml. */
  name: string;
  /** Null for a thing that is removed. */
  changes: Record<string, string | null>;
  /** For a flow that stores nothing of its own: a request that the app must have received. */
  request?: RegExp;
}

const signedIn = { sessions: '1' };
const django = (name: string, changes: Flow['changes'], request?: RegExp): Flow => ({
  app: 'django',
  name,
  changes: { ...signedIn, ...changes },
  request,
});
const on =
  (app: AppName) =>
  (name: string, changes: Flow['changes']): Flow => ({ app, name, changes });
const [tiddlyWiki, nodeRed, gitea, todoMvc] = [on('tiddlywiki'), on('node-red'), on('gitea'), on('todomvc')];

export const flows: Flow[] = [
  { app: 'django', name: 'log-out', changes: {}, request: /^\w+ \/admin\/logout\/$/ },
  django('add-user', { 'user/dave': '' }),
  django('edit-user', { 'user/bob': 'bob@example.com Robert Stone' }),
  django('deactivate-user', { 'user/carol': 'carol@example.com inactive' }),
  django('search-users', {}, /^GET \/admin\/auth\/user\/\?q=bob$/),
  django('filter-users', {}, /^GET \/admin\/auth\/user\/\?is_staff__exact=0$/),
  django('bulk-delete-user', { 'user/bob': null }),
  django('add-group', { 'group/Auditors': 'view_user' }),
  django('delete-group', { 'group/Reviewers': null }),
  django('rename-site', { 'site/example.com': 'Intranet' }),
  django('japanese-add-group', { 'group/編集部𠮷': '' }),
  django('arabic-rename-group', { 'group/Editors': null, 'group/المحررون': '' }),

  tiddlyWiki('create-tiddler', { Holiday: 'Pack the tent' }),
  tiddlyWiki('edit-tiddler', { Recipes: 'Bread and butter' }),
  tiddlyWiki('delete-tiddler', { Recipes: null }),
  tiddlyWiki('reopen-tiddler', {}),

  nodeRed('rename-node', { 'inject/Tick': null, 'inject/Heartbeat': 'Logger' }),
  nodeRed('delete-node', { 'comment/Remember': null }),
  nodeRed('add-node', { 'comment/': '' }),
  nodeRed('rename-flow', { 'tab/Main': null, 'tab/Kitchen': '' }),

  gitea('open-issue', { 'issue/Door is stuck': 'open', 'labelled/Door is stuck': 'urgent' }),
  gitea('close-issue', { 'issue/Coffee is cold': 'closed', 'comment/Made a fresh pot': 'Coffee is cold' }),
  gitea('delete-label', { 'label/urgent': null }),

  todoMvc('vanillajs-complete', { 'Buy milk': 'open', 'Walk the dog': 'done' }),
  todoMvc('react-edit', { 'Buy bread': 'open', 'Walk the dog': 'open' }),
  todoMvc('backbone-delete', { 'Walk the dog': 'open' }),
  todoMvc('angularjs-filter', { 'Buy milk': 'done', 'Walk the dog': 'open' }),
  todoMvc('knockoutjs-clear-completed', { 'Walk the dog': 'open' }),
  todoMvc('vue-scripts', { 牛乳を買う: 'open', 'לקנות חלב': 'open' }),
  todoMvc('mithril-complete-all', { 'Buy milk': 'done', 'Walk the dog': 'done' }),
];

export const idOf = ({ app, name }: Flow): string => `${app}/${name}`;
