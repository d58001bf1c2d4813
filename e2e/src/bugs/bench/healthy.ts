// Apps with nothing wrong: noisy ones, and ones that have changed on purpose so that the test is out of date.
import { onLoad, type Tampering } from './proxy.ts';
import type { Scenario } from './scenario.ts';

const add = (html: string): Tampering => onLoad(`document.body.insertAdjacentHTML('beforeend', '${html}')`);
const notFound = onLoad(`fetch('/missing.json'); new Image().src = '/missing.png'`);
const consoleErrors = onLoad(
  `console.error('Failed to load widget'); addEventListener('click', () => console.error(new Error('deprecated')), true)`,
);
const thirdParty = onLoad(`setTimeout(() => window.adSlot.render())`);
const metrics = [
  onLoad(
    `const ping = () => fetch('/metrics', { method: 'POST', keepalive: true }); ping(); addEventListener('click', ping, true)`,
  ),
  { answer: { to: /metrics/, status: 500 } },
];
const banner = add(
  '<div role="status" style="position:fixed;right:0;bottom:0;padding:6px;background:#fd5">New: dark mode</div>',
);
const errorTalk = add('<p>Help: what to do about Error 500, Internal Server Error, and Something went wrong.</p>');
const clock = onLoad(
  `const p = document.body.appendChild(document.createElement('p')); const tick = () => { p.textContent = new Date().toLocaleTimeString() }; tick(); setInterval(tick, 1000)`,
);

const noises: Record<string, Tampering[]> = {
  'harmless 404s': [notFound],
  'console errors': [consoleErrors],
  'an ad script that throws': [thirdParty],
  'a metrics call that gives 500': metrics,
  'slow replies': [{ delayMs: 350 }],
  'a banner': [banner],
  'text about errors': [errorTalk],
  'a clock': [clock],
  'a collector that is down': [{ answer: { to: /v1\/track|collect|tp2/, status: 503 } }],
};

const flows = ['board-save', 'board-search', 'board-open', 'django-search', 'django-group', 'todo'];
const singles = Object.entries(noises);
const pairs = singles.slice(0, -1).map(([name, tamperings], position): [string, Tampering[]] => {
  const [otherName = '', others = []] = singles[(position + 4) % singles.length] ?? [];
  return [`${name} and ${otherName}`, [...tamperings, ...others]];
});

const combined: Scenario[] = [...singles, ...pairs].flatMap(([name, tamperings]) =>
  flows.map((flow) => ({
    name,
    flow,
    tamperings,
    kind: 'noise',
    isFault: false,
    isSampled: name === 'text about errors',
  })),
);

const looks: Scenario[] = ['board-looks', 'django-looks'].map((flow) => ({
  name: 'a banner and text about errors',
  flow,
  tamperings: [banner, errorTalk],
  kind: 'noise',
  isFault: false,
  isFirstRun: true,
  isSampled: true,
}));

const rename = (from: string | RegExp, to: string): Tampering => ({ replace: [from, to] });
const signedOut = { answer: { to: /GET \/saved/, status: 302, location: '/login' } };

// biome-ignore format: one change a line
const changes: [flow: string, name: string, tamperings: Tampering[], traits?: Partial<Scenario>][] = [
  ['board-save', 'the redesign', [], { board: { design: 'redesign' } }],
  ['board-search', 'the redesign, with text about errors', [errorTalk], { board: { design: 'redesign' } }],
  ['board-open', 'a reworded heading, with console errors and 404s', [rename('About the role', 'The job'), consoleErrors, notFound]],
  ['board-open', 'a renamed button, with an ad script that throws', [rename('>Apply<', '>Start now<'), thirdParty]],
  ['board-open', 'a renamed button and an ad script, on a first run', [rename('>Apply<', '>Start now<'), thirdParty], { isFirstRun: true }],
  ['board-save', 'a renamed route and section', [rename('href="/saved"', 'href="/shortlist"'), { alias: ['/shortlist', '/saved'] }, rename('"section-heading">Saved jobs', '"section-heading">Kept for later')]],
  ['board-save', 'a sign-in that has ended', [signedOut]],
  ['board-search', 'a reworded count', [rename('>3 jobs<', '>3 openings<')]],
  ['django-group', 'a reworded message, with a metrics call that gives 500', [rename('was added successfully', 'has been created'), ...metrics]],
  ['django-search', 'a renamed link, with text about errors', [rename(/>Users</g, '>People<'), errorTalk]],
  ['todo', 'a renamed filter, with a metrics call that gives 500, on a first run', [rename('>Completed<', '>Done<'), ...metrics], { isFirstRun: true }],
  ['todo', 'a reworded counter, with a clock', [rename("' left'", "' to go'"), clock]],
];

export const outdated: Scenario[] = changes.map(([flow, name, tamperings, traits]) => ({
  name,
  flow,
  tamperings,
  kind: 'outdated test',
  isFault: false,
  isSampled: true,
  ...traits,
}));

export const noisy: Scenario[] = [...looks, ...combined];
