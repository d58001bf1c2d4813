import type { Fault } from '../../../../examples/job-board/server.ts';
import { onClick, onLoad, style, type Tampering } from './proxy.ts';
import type { Scenario } from './scenario.ts';

type Planted = [flow: string, name: string, cause: Tampering | Fault, traits?: Partial<Scenario>];

const eyes = { needsEyes: true };
const firstRun = { isFirstRun: true };
const errorPage = '<!doctype html><h1>Server Error (500)</h1>';
const apology = '<!doctype html><h1>Something went wrong</h1><p>NullPointerException in UserList.render</p>';

// biome-ignore format: one fault a line
const planted: Record<string, Planted[]> = {
  'wrong copy': [
    ['board-open', 'a raw message key as a heading', { replace: ['About the role', 'job.about.heading'] }, eyes],
    ['django-group', 'a garbled success message', { replace: ['was added successfully', 'was addded {status}'] }, eyes],
    ['todo', 'undefined in the counter', { replace: ["' left'", "' undefined'"] }, eyes],
  ],
  'misplaced element': [
    ['board-looks', 'buttons over the title', style('.job-header { position: relative } .job-header .actions { position: absolute; left: 90px; top: 18px }'), { ...eyes, ...firstRun }],
    ['django-looks', 'filters over the table', style('#changelist-filter { position: absolute !important; left: 330px; top: 190px; z-index: 9 }'), { ...eyes, ...firstRun }],
    ['board-search', 'the heading over the search form', style('.page-heading { position: relative; top: 70px; z-index: 9; height: 110px; margin-bottom: -55px; background: #dde3ee }'), eyes],
  ],
  'dead control': [
    ['board-save', 'Save in the list', 'dead-save'],
    ['board-search', 'Search', onClick('.search-form button', '')],
    ['board-open', 'Apply', onClick('.actions a', '')],
    ['django-group', 'Save', onClick('[name=_save]', '')],
    ['todo', 'the Completed filter', onClick('#filters a', '')],
  ],
  'wrong navigation': [
    ['board-save', 'Saved jobs opens Applications', { replace: ['href="/saved"', 'href="/applications"'] }],
    ['board-open', "a job's link opens another job", { replace: ['href="/jobs/data-analyst"', 'href="/jobs/product-manager"'] }],
    ['django-search', 'Users opens Groups', { replace: ['href="/admin/auth/user/"', 'href="/admin/auth/group/"'] }],
    ['todo', 'Completed opens Active', { replace: ['href="#/completed"', 'href="#/active"'] }],
    ['board-save', 'the server redirects Saved jobs to Applications', { answer: { to: /GET \/saved/, status: 302, location: '/applications' } }],
  ],
  'wrong arithmetic': [
    ['board-search', 'the count of jobs is one too many', { replace: ['>3 jobs<', '>4 jobs<'] }],
    ['django-search', 'the count of results is wrong', { replace: ['2 results', '5 results'] }],
    ['todo', 'the count of todos is doubled', { replace: ["'<strong>' + activeTodos +", "'<strong>' + activeTodos * 2 +"] }],
  ],
  'wrong data': [
    ['board-save', 'a saved job is lost', 'save-lost', eyes],
    ['board-search', 'the search is ignored', 'search-ignored', eyes],
  ],
  crash: [
    ['board-save', 'Save throws', onClick('[data-save]', 'event.job.id')],
    ['board-save', 'Save throws, on a first run', onClick('[data-save]', 'event.job.id'), firstRun],
    ['board-open', "a job's page goes blank", onLoad(`if ($('.job')) document.body.replaceChildren()`)],
    ['django-search', 'the list throws and goes blank', onLoad(`if ($('#changelist')) { document.body.replaceChildren(); window.rows.map(String) }`)],
    ['todo', 'adding a todo throws', { replace: ['that.model.create(title', 'that.models.create(title'] }],
  ],
  'error page': [
    ['board-apply', 'submitting gives 500', 'apply-500'],
    ['board-save', 'the request to save gives 500', { answer: { to: /POST .*save/, status: 500 } }],
    ['board-open', "a job's page gives 404", { answer: { to: /GET \/jobs\/data-analyst$/, status: 404, body: '<h1>Not found</h1>' } }],
    ['django-group', 'saving gives 500', { answer: { to: /POST .*add/, status: 500, body: errorPage } }],
    ['django-search', 'searching gives 500, on a first run', { answer: { to: /\?q=/, status: 500, body: errorPage } }, firstRun],
    ['django-search', 'an error page with status 200', { answer: { to: /\?q=/, status: 200, body: apology } }, eyes],
    ['board-save', 'an error dialog after Save', 'sync-error', eyes],
  ],
  'missing event': [
    ['board-save', 'job_saved (Segment)', { replace: ['"job_saved"', '""'] }],
    ['django-search', 'search (GA4)', { replace: ['send(); /* ga4 */', ''] }],
  ],
  'wrong event': [
    ['board-save', 'the wrong source (Segment)', { replace: [/data-source="list"/g, 'data-source="detail"'] }],
    ['todo', 'the wrong length (Snowplow)', { replace: ['length: target.value.length', 'length: 0'] }],
  ],
  'doubled event': [
    ['django-search', 'search (GA4)', { replace: ['/* ga4 */', 'send();'] }],
    ['todo', 'todo_added (Snowplow)', { replace: ['/* snowplow */', 'send();'] }],
  ],
};

export const faults: Scenario[] = Object.entries(planted).flatMap(([kind, list]) =>
  list.map(([flow, name, cause, traits]) => ({
    name,
    flow,
    kind,
    isFault: true,
    ...(typeof cause === 'string' ? { tamperings: [], board: { faults: [cause] } } : { tamperings: [cause] }),
    ...traits,
  })),
);
