// Problems that a proxy puts into healthy apps. A plant is found only by a finding of its own kind that names it.
import type { Finding } from '@qa-agent/analysis/audit';
import { onLoad, type Tampering } from '../../bugs/bench/proxy.ts';

export interface Plant {
  name: string;
  area: Finding['area'];
  /** Matched against "RULE MESSAGE". */
  found: RegExp;
  tampering: Tampering;
}

const on = (path: string, code: string): Tampering => onLoad(`if (location.pathname === '${path}') { ${code} }`);
const into = (path: string, html: string): Tampering =>
  on(path, `$('main').insertAdjacentHTML('afterbegin', ${JSON.stringify(`<div style="margin:4px">${html}</div>`)});`);
const planter =
  (area: Plant['area']) =>
  (name: string, found: RegExp, tampering: Tampering): Plant => ({ name, area, found, tampering });
const [accessibility, i18n, performance] = [planter('accessibility'), planter('i18n'), planter('performance')];

const icon = '<svg width="20" height="20"><path d="M0 0h20v20z"/></svg>';
const picture = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9z"/></svg>')}`;
const tiny = 'style="width:14px;height:14px;min-height:0;padding:0;font-size:9px"';
const [jobs, saved, applications, job] = ['/jobs', '/saved', '/applications', '/jobs/product-designer'];

export const boardPages: string[] = ['/login', jobs, saved, applications, job, `${job}/apply`];

export const boardPlants: Plant[] = [
  accessibility(
    'icon button with no name',
    /name .*plant-icon/,
    into(saved, `<button class="plant-icon" style="padding:9px">${icon}</button>`),
  ),
  accessibility(
    'icon link with no name',
    /name .*plant-link/,
    into(saved, `<a class="plant-link" href="/jobs" style="display:inline-block;padding:9px">${icon}</a>`),
  ),
  accessibility('field with no label', /(label|name) .*plant-field/, into(applications, '<input class="plant-field">')),
  accessibility(
    'list with no label',
    /name .*plant-list/,
    into(job, '<select class="plant-list"><option>Euro</select>'),
  ),
  accessibility(
    'picture with no text',
    /image-alt .*plant-picture/,
    into(saved, `<img class="plant-picture" width="40" height="40" src="${picture}">`),
  ),
  accessibility(
    'frame with no title',
    /frame-title .*plant-frame/,
    into(job, '<iframe class="plant-frame" height="30" srcdoc="Map"></iframe>'),
  ),
  accessibility(
    'two small targets side by side',
    /target-size .*"[+-]"/,
    into(saved, `<button ${tiny}>+</button><button ${tiny}>-</button>`),
  ),
  accessibility('very faint text', /contrast .*Terms apply/, into(saved, '<p style="color:#ccc">Terms apply</p>')),
  accessibility(
    'text just too faint',
    /contrast .*Updated hourly/,
    into(applications, '<p style="color:#888">Updated hourly</p>'),
  ),
  accessibility(
    'white on a pale button',
    /contrast .*Upgrade/,
    into(applications, '<button style="color:#fff;background:#f5b942;padding:9px">Upgrade</button>'),
  ),
  accessibility(
    'faint text on a gradient',
    /contrast .*Spring offer/,
    into(job, '<p style="color:#fff;background:linear-gradient(#cde,#def)">Spring offer</p>'),
  ),
  accessibility(
    'page with no language',
    /html-has-lang/,
    on(applications, "document.documentElement.removeAttribute('lang')"),
  ),
  accessibility('page with no title', /document-title/, on(saved, "document.title = ''")),
  accessibility(
    'zoom switched off',
    /meta-viewport/,
    on(job, "$('meta[name=viewport]').content += ', user-scalable=no'"),
  ),
  accessibility(
    'checkbox role with no state',
    /aria-required-attr .*Remind me/,
    into(jobs, '<div role="checkbox" tabindex="0" style="padding:6px">Remind me</div>'),
  ),
  accessibility(
    'control hidden from screen readers',
    /aria-hidden-focus .*Export/,
    into(jobs, '<div aria-hidden="true"><button style="padding:9px">Export</button></div>'),
  ),
  accessibility(
    'link told only by its colour',
    /link-in-text-block .*privacy/,
    into(
      jobs,
      '<p style="color:#222">Read our <a href="/jobs" style="color:#124;text-decoration:none">privacy notice</a> first</p>',
    ),
  ),

  i18n('unfilled {{name}}', /placeholder .*Hello/, into(jobs, 'Hello {{firstName}}')),
  i18n('unfilled {0}', /placeholder .*new messages/, into(jobs, 'You have {0} new messages')),
  i18n('unfilled %s', /placeholder .*Posted by/, into(job, 'Posted by %s')),
  i18n('unformatted plural', /placeholder .*plural/, into(saved, '{count, plural, one {# alert} other {# alerts}}')),
  i18n('undefined for a value', /placeholder .*Welcome back/, into(applications, 'Welcome back, undefined')),
  i18n('dotted key', /raw-key .*jobs\.list\.title/, into(jobs, '<h2>jobs.list.title</h2>')),
  i18n(
    'key as a placeholder',
    /raw-key .*search_hint/,
    into(saved, '<input aria-label="Find" placeholder="form.search_hint">'),
  ),
  i18n('key in capitals', /raw-key .*ERROR_NOT/, into(job, 'ERROR_NOT_ELIGIBLE')),
  i18n('Latin in the wrong encoding', /encoding .*nchen/, into(jobs, 'MÃ¼nchen')),
  i18n(
    'Cyrillic in the wrong encoding',
    /encoding .*Office/,
    into(job, `Office: ${Buffer.from('Москва').toString('latin1')}`),
  ),
  i18n('replacement characters', /encoding .*Caf/, into(saved, 'Caf\ufffd budget')),
  i18n('text escaped twice', /encoding .*Research/, into(applications, 'Research &amp;amp; Development')),
  i18n(
    'button cut off',
    /clipped .*Bewerbung/,
    into(
      applications,
      '<button style="width:80px;padding:9px;overflow:hidden;white-space:nowrap;display:block">Bewerbung abschicken</button>',
    ),
  ),
  i18n(
    'button with an ellipsis',
    /clipped .*Einstellungen/,
    into(
      applications,
      '<button style="width:90px;padding:9px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis;display:block">Einstellungen speichern</button>',
    ),
  ),
  i18n(
    'text spilling out of a button',
    /clipped .*Benachrichtigungen/,
    into(saved, '<button style="width:70px;padding:9px;white-space:nowrap;display:block">Benachrichtigungen</button>'),
  ),
  i18n(
    'last lines cut off',
    /clipped .*Wir melden/,
    into(
      job,
      '<p style="width:150px;height:30px;overflow:hidden">Wir melden uns innerhalb von zwei Wochen bei Ihnen zurück</p>',
    ),
  ),
  i18n(
    'Hebrew sentence laid out from the left',
    /direction .*הבקשה/,
    into(applications, '<p>הבקשה שלך נשלחה בהצלחה למעסיק.</p>'),
  ),
  i18n(
    'English page laid out from the right',
    /direction .*right to left/,
    on(`${job}/apply`, "document.documentElement.dir = 'rtl'"),
  ),
];

const inEnglish = (translated: string, english: string): Tampering => ({
  replace: [new RegExp(translated, 'g'), english],
});

/** For Django's admin, which is translated, in English, Japanese and Arabic. */
export const translationPlants: Plant[] = [
  i18n(
    'untranslated button',
    /untranslated .*Save and add another.* ja /,
    inEnglish('保存してもう一つ追加', 'Save and add another'),
  ),
  i18n('untranslated column', /untranslated .*Email address.* ja /i, inEnglish('メールアドレス', 'Email address')),
  i18n(
    'untranslated field',
    /untranslated .*Start typing to filter.* ja /,
    inEnglish('絞り込みの入力\\S*?(?=")', 'Start typing to filter…'),
  ),
  i18n(
    'untranslated heading',
    /untranslated .*Site administration.* ja /,
    inEnglish('サイト管理(?=</h1>)', 'Site administration'),
  ),
  i18n('Arabic page laid out from the left', /direction a page .*left to right/, {
    replace: ['dir="rtl"', 'dir="ltr"'],
  }),
];

const busy = (ms: number): string => `for (const end = Date.now() + ${ms}; Date.now() < end; );`;

/** Each is in one run after three healthy ones. */
export const speedPlants: Plant[] = [
  performance('script that blocks the first paint', /web-vital .*paint \((F|L)CP\) of \/saved/, {
    head: `<script>if (location.pathname === '${saved}') { ${busy(3000)} }</script>`,
  }),
  performance(
    'banner that pushes the page down',
    /web-vital .*CLS\) of \/applications/,
    on(
      applications,
      "new PerformanceObserver(() => $('main').insertAdjacentHTML('beforebegin', '<div style=height:400px></div>')).observe({ type: 'paint', buffered: true })",
    ),
  ),
  performance(
    'press that blocks the page',
    /web-vital .*INP\) of \/jobs/,
    on(jobs, `addEventListener('pointerdown', () => { ${busy(1500)} })`),
  ),
  performance(
    'step that got slow',
    /slow-step .*tap: Save/,
    on(jobs, `addEventListener('pointerup', () => { ${busy(2000)} })`),
  ),
];
