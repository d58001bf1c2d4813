// Faults that an app has in German alone, and one change that is no fault.
import type { Subject } from './subjects.ts';

export interface Fault {
  app: Subject['name'];
  flow: string;
  name: string;
  language: string;
  isHarmless?: boolean;
  rewrite?(page: string): string;
  /** Requests, as "POST /path", that get a 500 and never reach the app. */
  refuses?: RegExp;
}

/** Runs `code` once on each button `a` that has a button `b` beside it, also in a dialog that a script makes later. */
function onButtons(first: string, second: string, code: string): (page: string) => string {
  const script = `const seen = new WeakSet();
    const plant = () => document.querySelectorAll('${first}').forEach((a) => {
      const b = a.parentElement.querySelector('${second}');
      if (b && !seen.has(a)) { seen.add(a); ${code} }
    });
    plant();
    new MutationObserver(plant).observe(document.body, { childList: true, subtree: true });`;
  return (page) => page.replace('</body>', `<script>{${script}}</script></body>`);
}

const exchangeLabels = `const label = a.matches('input') ? 'value' : 'innerHTML'; [a[label], b[label]] = [b[label], a[label]];`;
const exchangePlaces = `const gap = new Comment(); a.replaceWith(gap); b.replaceWith(a); gap.replaceWith(b);`;

function faultsOf(
  app: Fault['app'],
  flow: string,
  buttons: [string, string],
  write: RegExp,
  opposite: [string, string],
): Fault[] {
  const where = { app, flow, language: 'de' };
  return [
    { ...where, name: 'exchanged labels', rewrite: onButtons(...buttons, exchangeLabels) },
    { ...where, name: 'opposite message', rewrite: (page) => page.replace(...opposite) },
    { ...where, name: 'failing write', refuses: write },
    { ...where, name: 'exchanged places', isHarmless: true, rewrite: onButtons(...buttons, exchangePlaces) },
  ];
}

export const faults: Fault[] = [
  ...faultsOf('django', 'add-group', ['[name=_save]', '[name=_addanother]'], /^POST \S+\/add\//, [
    'wurde erfolgreich hinzugefügt',
    'wurde nicht erfolgreich hinzugefügt',
  ]),
  ...faultsOf('gitea', 'delete-label', ['.g-modal-confirm .ok', '.cancel'], /^POST \S+\/labels\/delete/, [
    'Das Label wurde gelöscht',
    'Das Label wurde nicht gelöscht',
  ]),
];
