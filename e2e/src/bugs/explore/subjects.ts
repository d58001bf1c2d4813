// Apps to explore, each with crashes and dead controls planted in it all at once.
import { type App, startBoard, startDjango, startGitea, startTodos } from '../bench/apps.ts';
import { onClick, onLoad, type Tampering } from '../bench/proxy.ts';

export interface Planted {
  kind: 'crash' | 'dead control';
  name: string;
  tampering?: Tampering;
  /** Fits the title of a bug report on it. */
  title: RegExp;
}

export interface Subject {
  name: string;
  /** It survives the use of every control. */
  isExpendable: boolean;
  path: string;
  start(isFaulty: boolean): Promise<App>;
  planted: Planted[];
}

const crash = (name: string, tampering: Tampering | undefined, title: RegExp): Planted => ({
  kind: 'crash',
  name,
  tampering,
  title,
});
const dead = (name: string, tampering: Tampering | undefined, title: RegExp): Planted => ({
  kind: 'dead control',
  name,
  tampering,
  title,
});
const failing = (to: RegExp): Tampering => ({
  answer: { to, status: 500, body: '<!doctype html><h1>Server Error (500)</h1>' },
});
const blank = (path: string): Tampering =>
  onLoad(`if (location.pathname.endsWith('${path}')) document.body.replaceChildren()`);

/** What a healthy app may well have. It is added to every run. */
export const noise: Tampering[] = [
  onLoad(`fetch('/missing.json'); console.error('Failed to load widget'); setTimeout(() => window.adSlot.render())`),
];

// biome-ignore format: one fault a line
export const subjects: Subject[] = [
  {
    name: 'job board', isExpendable: true, path: '/jobs',
    start: (isFaulty) => startBoard({ faults: isFaulty ? ['dead-save', 'apply-500'] : [] }),
    planted: [
      crash('submitting an application gives 500', undefined, /POST .* answers 500/),
      crash('a very long search gives 500', failing(/GET \/jobs\?q=[^&]{300}/), /GET \/jobs answers 500/),
      crash('Applications is blank', blank('/applications'), /applications is blank/),
      crash("Save on a job's page throws", onClick('.job-header [data-save]', 'event.job.id'), /reading 'id'/),
      dead('Save in the list', undefined, /"Save" on \/jobs does/),
      dead('Cancel and Edit in the application', onClick('form .actions a', ''), /"(Cancel|Edit)"/),
      dead('Sign out', onClick('.account button', ''), /"Sign out"/),
    ],
  },
  {
    name: 'Django admin', isExpendable: false, path: '/admin/',
    start: startDjango,
    planted: [
      crash('a search with an emoji gives 500', failing(/GET .*\?q=.*%F0%9F/), /GET \/admin\/\w+\/\w+\/ answers 500/),
      crash("a user's history gives 500", failing(/GET .*user\/\d+\/history/), /history\/ answers 500/),
      // Django's change_form.js throws on the emptied page, and a report may name either sign.
      crash('the page to add a flat page is blank', blank('/flatpage/add/'), /flatpage\/add\/ is blank|reading 'dataset'/),
      crash('adding a group gives 500', failing(/POST .*group\/add/), /POST .*group\/add\/ answers 500/),
      crash('the theme switch throws', onClick('.theme-toggle', 'window.themes.next()'), /reading 'next'/),
      dead('the link to add a site', onClick('.object-tools a[href$="site/add/"]', ''), /link "Add site"/i),
      dead('the links that sort the users', onClick('.model-user .sortable a', ''), /link "(username|email address|first name|last name|staff status|)" on \/admin\/auth\/user\//i),
      dead("the sidebar's toggle", onClick('#toggle-nav-sidebar', ''), /"(Toggle navigation|[«»])"/),
      dead('Search among the sites', onClick('.model-site #changelist-search [type=submit]', ''), /"Search" on \/admin\/sites/),
      dead('Choose all permissions', onClick('.selector-chooseall', ''), /"Choose all/),
    ],
  },
  {
    name: 'TodoMVC', isExpendable: true, path: '/vanillajs/',
    start: startTodos,
    planted: [
      crash('the Active filter empties the page', { head: `<script>addEventListener('hashchange', () => location.hash === '#/active' && document.body.replaceChildren())</script>` }, /active is blank|setting 'className'/),
      crash('a very long todo throws', { replace: ['that.model.create(title', '(title.length > 200 ? that.models : that.model).create(title'] }, /reading 'create'/),
      dead('the Completed filter', onClick('#filters a[href$=completed]', ''), /"Completed"/),
      dead('Clear completed', onClick('#clear-completed', ''), /"Clear completed/),
    ],
  },
  {
    name: 'Gitea', isExpendable: false, path: '/',
    start: startGitea,
    planted: [
      crash('a very long search of issues gives 500', failing(/GET \S*\/issues\?.*q=[^&]{300}/), /issues answers 500/),
      crash("a repository's activity gives 500", failing(/GET \/ada\/notes\/activity/), /activity answers 500/),
      crash("a repository's releases are blank", blank('/notes/releases'), /releases is blank/),
      crash('Star throws', onClick('form[action$="/action/star"] button', 'window.stars.add()'), /reading 'add'/),
      crash('a new issue gives 500', failing(/POST \S*\/issues\/new/), /POST .*issues\/new answers 500/),
      dead('the link to the milestones', onClick('#navbar a[href="/milestones"]', ''), /link "Milestones"/),
      dead("a repository's wiki tab", onClick('a[href="/ada/notes/wiki"]', ''), /link "Wiki"/),
      dead('the filter for closed issues', onClick('a[href*="state=closed"]', ''), /link "\d* ?Closed"/),
      dead("the editor's Preview tab", onClick('[data-tab-for=markdown-previewer]', ''), /"Preview"/),
      dead('the button that shows how to clone', onClick('.js-btn-clone-panel', ''), /button "Code"/),
    ],
  },
];
