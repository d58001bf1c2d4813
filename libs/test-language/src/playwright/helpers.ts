// The functions that a spec may call. Only those that it does call are written into it.
import { findingHelpers, findingTypes } from './finding-helpers.ts';

// Each comes before those that it calls.
const helpers: Record<string, string> = {
  ...findingHelpers,
  choose: `async function choose(list: Locator, option: string): Promise<void> {
  const name = whole(option);
  if (await list.evaluate((element) => element instanceof HTMLSelectElement))
    return void (await list.selectOption(await list.locator('option', { hasText: name }).first().elementHandle()));
  const offered = list.getByRole('radio', { name }).or(list.page().getByRole('option', { name })).or(list.page().getByRole('menuitem', { name }));
  if ((await offered.count()) === 0) await list.click();
  await offered.click();
}`,
  tap: `/** A styled checkbox is hidden, and its label is what a person presses. */
async function tap(target: Locator): Promise<void> {
  const isToggle = await target.evaluate((element) => element.matches('input[type=checkbox], input[type=radio]'));
  const label = isToggle ? (await target.evaluateHandle((input: HTMLInputElement) => {
    input.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = input.getBoundingClientRect();
    return (input.getRootNode() as Document).elementFromPoint(x + width / 2, y + height / 2) === input ? null : input.labels?.[0];
  })).asElement() : null;
  await (label ?? target).click();
}`,
  enter: String.raw`/** Key by key, since a page may listen for keys. A date in ISO form, a colour and the like are set whole. */
async function enter(field: Locator, text: string): Promise<void> {
  const type = await field.evaluate((element) => (element instanceof HTMLInputElement ? element.type : ''));
  const isWhole = /^(date|time|month|week)/.test(type) ? /^\d{4}-|^\d\d:[\d:]+$/.test(text) : /^(range|color)$/.test(type);
  if (isWhole || text.length > 200 || /[\n\t]/.test(text)) return field.fill(text);
  await field.fill('');
  await field.pressSequentially(text);
}`,
  keys: String.raw`/** "ctrl + a" as Playwright spells it. Control and Meta edit alike on every machine. */
function keys(chord: string): string {
  const names = 'Backspace Tab Enter Shift Control Alt Escape PageUp PageDown End Home ArrowLeft ArrowUp ArrowRight ArrowDown Insert Delete Meta Space'.split(' ');
  const short: Record<string, string> = { ctrl: 'Control', cmd: 'Meta', command: 'Meta', option: 'Alt', esc: 'Escape', return: 'Enter', del: 'Delete' };
  const parts = chord.trim().split(/\s*\+\s*(?=\S)/).map((part) => {
    const plain = part.toLowerCase().replaceAll(' ', '');
    return part.length === 1 ? part : (short[plain] ?? names.find((name) => [plain, 'arrow' + plain].includes(name.toLowerCase())) ?? part.toUpperCase());
  });
  const spelt = parts.join('+');
  return (parts.length > 1 && !parts.includes('Shift') ? spelt.replace(/\+[A-Z]$/, (key) => key.toLowerCase()) : spelt).replace(/^(Control|Meta)(?=\+[acxvzy]$)/, 'ControlOrMeta');
}`,
  settled: `/** Waits until the page has had no request open for a moment. One that stays open is taken for a long poll. */
async function settled(page: Page): Promise<void> {
  const open = openRequests.get(page.context()) ?? new Map<object, number>();
  const isBusy = () => [...open.values()].some((began) => Date.now() - began < 10_000);
  for (let quiet = 0, began = Date.now(); quiet < 4 && Date.now() - began < 10_000; quiet = isBusy() ? 0 : quiet + 1)
    await new Promise((resolve) => setTimeout(resolve, 50));
}`,
  follow: `const openRequests = new WeakMap<object, Map<object, number>>();

/** Keeps the time at which each open request for data or code began. */
function follow(page: Page): Page {
  const open = new Map<object, number>();
  openRequests.set(page.context(), open);
  page.context()
    .on('request', (request) => /^(document|script|xhr|fetch)$/.test(request.resourceType()) && open.set(request, Date.now()))
    .on('requestfinished', (request) => open.delete(request))
    .on('requestfailed', (request) => open.delete(request));
  return page;
}`,
  upload: `async function upload(target: Locator, files: string[]): Promise<void> {
  const [chooser] = await Promise.all([target.page().waitForEvent('filechooser'), target.click()]);
  await chooser.setFiles(files);
}`,
  holds: `/** Whether a check passes in that time, once the page's requests have ended. */
async function holds(page: Page, timeout: number, check: (soon: typeof expect) => Promise<void>): Promise<boolean> {
  await tab(page).waitForLoadState('networkidle', { timeout: 5000 }).catch(() => {});
  return check(expect.configure({ timeout })).then(() => true, () => false);
}`,
  hasState: `function hasState(element: Locator, state: string): Promise<boolean> {
  return element.evaluate((named, wanted) => {
    const one = named.closest('label')?.control ?? named;
    const isOn = (...names: string[]) => names.some((name) => (one.getAttribute(name) ?? 'false') !== 'false');
    const states: Record<string, boolean> = {
      checked: one.matches(':checked') || isOn('aria-checked', 'aria-pressed'),
      selected: one.matches('option:checked') || isOn('aria-selected', 'aria-current'),
      expanded: one.matches('details[open] > summary') || isOn('aria-expanded'),
    };
    return states[wanted] ?? !states[wanted === 'collapsed' ? 'expanded' : wanted.slice('un'.length)];
  }, state);
}`,
  isAt: `/** \`*\` stands for one part of a path. The query and the fragment count only where the pattern has them. */
function isAt(pattern: string): (url: URL) => boolean {
  return (url) => {
    const wanted = new URL(pattern, url.origin);
    const fits = (own: string, seen: string) => new RegExp(\`^\${escaped(own.replace(/\\/$/, '')).replaceAll('\\\\*', '[^/]+')}/?$\`).test(seen);
    const hasQuery = [...wanted.searchParams].every(([name, value]) => url.searchParams.getAll(name).some((own) => value === '*' || own === value));
    return wanted.origin === url.origin && fits(wanted.pathname, url.pathname) && hasQuery && (!wanted.hash || fits(wanted.hash, url.hash));
  };
}`,
  isCallTo: `function isCallTo(pattern: string): (url: URL) => boolean {
  const glob = new RegExp(\`^\${escaped(pattern).replaceAll('\\\\*', '.*')}$\`);
  return (url) => glob.test((pattern.startsWith('/') ? '' : url.origin) + url.pathname + (pattern.includes('?') ? url.search : ''));
}`,
  failsWith: `/** Waits for a write, or a page, that is answered with this status. */
function failsWith(page: Page, status: number): Promise<unknown> {
  return page.context().waitForEvent('response', (reply) => reply.status() === status && (reply.request().method() !== 'GET' || reply.request().isNavigationRequest()));
}`,
  tab: `/** A test goes on in the tab that was opened last. */
function tab(page: Page): Page {
  return page.context().pages().at(-1) ?? page;
}`,
  whole: String.raw`/** All of a text, in any letter case, with or without a colon, an asterisk, an arrow or an emoji around it. */
function whole(text: string): RegExp {
  const trim = '[\\s:*.\\u00ab\\u00bb\\u00b7\\u2000-\\u2bff\\ud800-\\uf8ff\\ufe0f]*';
  return new RegExp('^' + trim + escaped(text.replace(new RegExp('^' + trim + '|' + trim + '$', 'g'), '') || text) + trim + '$', 'i');
}`,
  words: String.raw`/** "3 jobs" is not in "13 jobs" or "1,003 jobs". */
function words(text: string): RegExp {
  const before = /^\d/.test(text) ? '(?<!\\w|\\d[.,])' : /^\w/.test(text) ? '\\b' : '';
  return new RegExp(before + escaped(text) + (/\d$/.test(text) ? '(?!\\w|[.,]\\d)' : /\w$/.test(text) ? '\\b' : ''), 'i');
}`,
  escaped: String.raw`function escaped(text: string): string {
  const plain = text.trim().replace(/[.*+?^$()|[\]{}\\/]/g, '\\$&').replace(/\s+/g, '\\s+');
  return plain.replace(/['‘’]/g, '[\\x27‘’]').replace(/["“”]/g, '[\\x22“”]').replace(/[-–—−]/g, '[-–—−]');
}`,
  secret: `function secret(name: string): string {
  try {
    if (!process.env[name]) process.loadEnvFile();
  } catch {
    // There is no .env.
  }
  const value = process.env[name];
  if (!value) throw new Error(\`set the environment variable \${name}\`);
  return value;
}`,
};

export function helpersFor(code: string): string[] {
  const used: string[] = [];
  for (const [name, source] of Object.entries(helpers)) {
    if (new RegExp(`(?<![.\\w])${name}[(,]`).test(code + used.join('\n'))) used.push(source);
  }
  return used.some((source) => source.includes('Finder')) ? [findingTypes, ...used] : used;
}
