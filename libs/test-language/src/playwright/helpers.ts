// The functions that a spec may call. Only those that it does call are written into it.

const containers = [
  ...'li tr article section form dialog fieldset nav aside header footer'.split(' ').map((tag) => `self::${tag}`),
  ...'row listitem dialog alertdialog region group alert status'.split(' ').map((role) => `@role="${role}"`),
  '(not(self::td) and count(*) > 1 and (@class = following-sibling::*/@class or @class = preceding-sibling::*/@class))',
];

// Each comes before those that it calls.
const helpers: Record<string, string> = {
  within: `/** The rows, cards, forms, sections or dialogs that hold a text, or are named by it. */
async function within(page: Page, text: string): Promise<Locator> {
  const titled = page.getByLabel(whole(text)).filter({ has: page.locator('*') });
  await expect(shown(page, words(text)).or(titled).first()).toBeVisible();
  const anchors = shown(page, (await shown(page, whole(text)).count()) > 0 ? whole(text) : words(text));
  return anchors.locator('xpath=ancestor-or-self::*[${containers.join(' or ')}][1]').or(titled);
}`,
  control: `/** What a person would call by this label: a control if there is one, and otherwise text. */
async function control(scope: Page | Locator, label: string, nth = 0): Promise<Locator> {
  const name = whole(label);
  const roles = ['link', 'checkbox', 'radio', 'switch', 'tab', 'menuitem', 'option', 'treeitem'] as const;
  const controls = roles.reduce((all, role) => all.or(scope.getByRole(role, { name })), scope.getByRole('button', { name }));
  const kind = ['button' as const, ...roles].find((role) => role === label.toLowerCase());
  const readings = [controls, field(scope, label), shown(scope, name), scope.getByTitle(name), ...(kind && 'page' in scope ? [scope.getByRole(kind)] : [])];
  await expect(readings.reduce((all, one) => all.or(one)).first()).toBeVisible();
  for (const reading of readings) if ((await reading.count()) > 0) return nth ? reading.nth(nth - 1) : single(reading);
  return controls;
}`,
  single: `/** Links to one page count as one. */
async function single(found: Locator): Promise<Locator> {
  await expect(found.first()).toBeVisible();
  const links = new Set(await found.evaluateAll((all) => all.map((one) => one.getAttribute('href'))));
  return links.size === 1 && !links.has(null) && !links.has('#') ? found.first() : found;
}`,
  field: `function field(scope: Page | Locator, label: string): Locator {
  const fields = scope.locator('input:not([type=submit],[type=button]), textarea, select, [contenteditable], [role=combobox], [role=textbox]');
  return scope.getByLabel(whole(label)).or(scope.getByPlaceholder(whole(label))).or(scope.getByRole('textbox', { name: whole(label) })).and(fields);
}`,
  choose: `async function choose(list: Locator, option: string): Promise<void> {
  if (await list.evaluate((element) => element instanceof HTMLSelectElement)) return void (await list.selectOption({ label: option }));
  await list.click();
  await list.page().getByRole('option', { name: whole(option) }).click();
}`,
  isSo: `async function isSo(page: Page, timeout: number, check: (soon: typeof expect) => Promise<void>): Promise<boolean> {
  await page.waitForLoadState('networkidle', { timeout: 5000 }).catch(() => {});
  return check(expect.configure({ timeout })).then(() => true, () => false);
}`,
  hasState: `function hasState(element: Locator, state: string): Promise<boolean> {
  return element.evaluate((one, wanted) => {
    const isOn = (...names: string[]) => names.some((name) => (one.getAttribute(name) ?? 'false') !== 'false');
    const states: Record<string, boolean> = {
      checked: one.matches(':checked') || isOn('aria-checked', 'aria-pressed'),
      selected: one.matches('option:checked') || isOn('aria-selected', 'aria-current'),
      expanded: one.matches('details[open] > summary') || isOn('aria-expanded'),
    };
    return states[wanted] ?? !states[wanted === 'collapsed' ? 'expanded' : wanted.slice('un'.length)];
  }, state);
}`,
  valueIn: `function valueIn(element: Locator): Promise<string> {
  return element.evaluate((one) => (one instanceof HTMLSelectElement ? (one.selectedOptions[0]?.label ?? '') : 'value' in one ? String(one.value) : (one as HTMLElement).innerText).trim());
}`,
  shown: `function shown(scope: Page | Locator, text: RegExp): Locator {
  return scope.getByText(text).filter({ visible: true });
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
  return page.waitForResponse((reply) => reply.status() === status && (reply.request().method() !== 'GET' || reply.request().isNavigationRequest()));
}`,
  whole: `/** All of a text, in any letter case, with or without a colon, an asterisk or an arrow around it. */
function whole(text: string): RegExp {
  return new RegExp(\`^[\\\\s:*›»‹«→←]*\${escaped(text)}[\\\\s:*›»‹«→←…]*$\`, 'i');
}`,
  words: `/** "3 jobs" is not in "13 jobs". */
function words(text: string): RegExp {
  return new RegExp(\`\${/^\\w/.test(text) ? '\\\\b' : ''}\${escaped(text)}\${/\\w$/.test(text) ? '\\\\b' : ''}\`, 'i');
}`,
  escaped: `function escaped(text: string): string {
  return text.trim().replace(/[.*+?^\${}()|[\\]\\\\/]/g, '\\\\$&').replace(/\\s+/g, '\\\\s+');
}`,
  secret: `function secret(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(\`set the environment variable \${name}\`);
  return value;
}`,
};

export function helpersFor(code: string): string[] {
  const used: string[] = [];
  for (const [name, source] of Object.entries(helpers)) {
    if (new RegExp(`(?<![.\\w])${name}\\(`).test(code + used.join('\n'))) used.push(source);
  }
  return used;
}
