// Failures whose cause is known, because it is planted. None of them is among the bug benchmark's or the tests'.
import type { Cause } from '@qa-agent/analysis/triage';
import { onClick, onLoad, style, type Tampering } from '../bench/proxy.ts';
import { claiming, type Planner, tapping } from './erring-model.ts';

export interface Case {
  cause: Cause;
  name: string;
  /** A file in flows/, whose name starts with that of its app. */
  flow: string;
  tamperings?: Tampering[];
  /** The devices, counted from 1, that the tamperings apply to. All, if unset. */
  devices?: number[];
  /** Changes the test after it has passed. */
  edit?: [string, string];
  /** Replaces the test's steps, so that it has never passed. */
  steps?: string[];
  planner?: Planner;
  isDown?: 'app' | 'model';
}

type Row = [flow: string, name: string, how: Tampering | Tampering[] | undefined, more?: Partial<Case>];

const replace = (from: string | RegExp, to: string): Tampering => ({ replace: [from, to] });
const answer = (to: RegExp, status: number, body = ''): Tampering => ({
  answer: { to, status, body: `<!doctype html>${body}` },
});
const redirect = (to: RegExp, location: string): Tampering => ({ answer: { to, status: 302, location } });
const overlay = (html: string): Tampering =>
  onLoad(
    `document.body.insertAdjacentHTML('beforeend', '<dialog>${html}</dialog>'); $('body > dialog:last-child').showModal()`,
  );
const once = { devices: [1] };
const saveGoal = ['do: Save the Data analyst job', 'tap: Saved jobs', '{ see: Data analyst, in: Saved jobs }'];

// biome-ignore format: one failure a line
const rows: Record<Cause, Row[]> = {
  'app-bug': [
    ['board-apply', 'Review application does nothing', onClick('form.panel button', '')],
    ['board-open', 'the application form gives 500', answer(/GET .*\/apply/, 500, '<h1>Internal Server Error</h1>')],
    ['django-search', 'the search throws', onClick('#changelist-search [type=submit]', 'window.filters.apply()')],
    ['board-apply', 'the confirmation is a raw key', replace(/Application sent/g, 'apply.sent.title')],
    ['django-search', 'e-mail addresses show as None', replace(/\w+@example\.com/g, 'None')],
    ['todo', 'Completed does not filter', replace("this['show' + activeRoute]()", 'this.showAll()')],
    ['board-apply', 'Submit stays disabled', onLoad(`if (location.pathname.endsWith('review')) $('main [type=submit]').disabled = true`)],
    ['django-group', 'saving shows a database error with status 200', answer(/POST .*add/, 200, '<h1>IntegrityError</h1><p>NOT NULL constraint failed: auth_group.id</p>')],
  ],
  'outdated-test': [
    ['board-apply', 'a field is renamed', replace('Full name', 'Your name')],
    ['board-apply', 'an option is reworded', replace(/One month/g, '30 days')],
    ['board-save', 'a link is renamed', replace('Saved jobs</a>', 'Shortlist</a>')],
    ['django-group', 'a button is renamed', replace('value="Save"', 'value="Create group"')],
    ['todo', 'a placeholder is reworded', replace('What needs to be done?', 'Add a task')],
    ['board-open', 'a second Apply button is added', replace('<h2>The company</h2>', '<a class="button" href="/applications">Apply</a><h2>The company</h2>')],
    ['django-search', 'the test is edited to expect a user that never was', undefined, { edit: ['bobby@example.com', 'robert@example.com'] }],
    ['board-open', 'applying has gained a screen', answer(/GET .*\/apply$/, 200, '<h1>Before you apply</h1><p>Applying takes five minutes. Have your CV at hand.</p><a href="?go">Continue</a>')],
  ],
  'agent-error': [
    ['board-save', 'the planner gives up beside the right button', undefined, { steps: saveGoal, planner: () => ({ reasoning: 'There is no way to save a job here.', status: 'stuck' }) }],
    ['django-search', 'the planner goes in circles', undefined, { steps: ['do: Open the list of users'], planner: (prompt, turn) => tapping(prompt, turn % 2 ? 'link "Home"' : 'link "Groups"') }],
    ['todo', 'the planner answers in prose', undefined, { steps: ['do: Add the todo Buy milk'], planner: () => 'First I would click on the field.' }],
    ['board-save', 'the planner names an element that is not there', undefined, { steps: saveGoal, planner: () => ({ reasoning: 'This saves it.', status: 'act', actions: [{ instruction: 'Tap Save', kind: 'tap', element: 900 }] }) }],
    ['django-search', 'the planner claims what is not so', undefined, { steps: ['do: Open the list of users'], planner: () => claiming('Select user to change') }],
    ['board-save', 'the planner saves the wrong job', undefined, { steps: saveGoal, planner: (prompt, turn) => (turn ? claiming('Saved') : tapping(prompt, 'button "Save"', 'Product designer')) }],
    ['board-open', 'the planner opens the wrong job', undefined, { steps: ['do: Open the Data analyst job', 'see-url: /jobs/data-analyst'], planner: (prompt, turn) => (turn ? claiming('About the role') : tapping(prompt, 'link "Backend engineer"')) }],
    ['todo', 'the reasoner denies what is so', undefined, { steps: ['{ type: Buy milk, into: What needs to be done? }', 'press: Enter', 'expect: Buy milk is in the list'], planner: () => '' }],
  ],
  environment: [
    ['board-search', 'the app is not running', undefined, { isDown: 'app' }],
    ['todo', 'the model cannot be reached', undefined, { steps: ['do: Add the todo Buy milk'], isDown: 'model' }],
    ['django-search', 'a gateway gives 502 for the search', answer(/\?q=/, 502, '<h1>502 Bad Gateway</h1>')],
    ['board-save', 'a rate limit refuses the save', answer(/POST .*save/, 429)],
    ['board-open', 'the app is restarting, and is back for the rerun', answer(/GET \/jobs\/data/, 503, '<h1>Service Unavailable</h1>'), once],
    ['django-group', 'a maintenance page with status 200', answer(/GET \/admin/, 200, '<h1>Down for maintenance</h1><p>We are upgrading the database, and will be back at 14:00.</p>')],
    ['board-search', "a company's proxy blocks the site", answer(/GET \/jobs/, 403, '<h1>Access denied</h1><p>This site is blocked by your network policy. Connect to the VPN.</p>')],
    ['django-search', "the test account's session has ended", [redirect(/GET \/admin\/$/, '/signed-out'), answer(/signed-out/, 200, '<h1>Sign in</h1><p>Your password has expired. Ask an administrator to reset it.</p>')]],
  ],
  flake: [
    ['board-open', 'the page is slow to draw, once', [style('.job { visibility: hidden }'), onLoad(`setTimeout(() => { if ($('.job')) $('.job').style.visibility = 'visible' }, 60000)`)], once],
    ['board-save', "Save's handler is attached too late, once", onClick('[data-save]', ''), once],
    ['django-group', 'saving meets a deadlock, once', answer(/POST .*add/, 500, '<h1>Server Error (500)</h1>'), once],
    ['board-search', 'a survey covers the page on two visits of three', overlay('<h2>How are we doing?</h2><button>Not now</button>'), { devices: [1, 2] }],
    ['django-search', 'a stale cache answers the search, once', replace(/bobby/g, 'carl'), once],
    ['todo', 'an event is lost, once', replace('send(); /* snowplow */', ''), once],
    ['board-apply', 'an experiment rewords a button on two visits of three', replace('Review application', 'Check my answers'), { devices: [1, 2] }],
    ['todo', 'a script fails to load, once', answer(/controller\.js/, 404), once],
  ],
};

export const cases: Case[] = Object.entries(rows).flatMap(([cause, list]) =>
  list.map(([flow, name, how, more]) => ({
    cause: cause as Cause,
    flow,
    name,
    tamperings: how && [how].flat(),
    ...more,
  })),
);
