// Finds the controls that a user can reach, by clicking at random with Playwright. It shares no code with the explorer.
import type { Cookie, Page } from '@playwright/test';
import { inSeededOrder } from '../../bench/seeded-order.ts';

/** Runs in the page. A control has one name on every page and in every row, so a fault in it shows wherever it does. */
export const naming = `
const controlSelector = 'a[href], button, summary, [role=button], [role=tab], [role=menuitem], input[type=submit], input[type=checkbox]';
function controlName(element) {
  const general = (text) => (text ?? '').trim().replace(/\\s+/g, ' ').replace(/\\d+/g, '0').slice(0, 80);
  const row = element.closest('tr, li, article, .flex-item');
  const isRecord = row && !row.closest('nav, thead, details') && row.parentElement.children.length > 1 &&
    general(row.textContent) !== general(element.textContent);
  if (isRecord) {
    const place = [...row.querySelectorAll(controlSelector)].indexOf(element);
    return ['control ' + place + ' of a row', row.closest('[class]').classList[0], general(location.pathname)].join(' | ');
  }
  const label = element.getAttribute('aria-label') || general(element.textContent) || element.title ||
    (element.type === 'submit' && element.value) || element.dataset.tooltipContent || element.name || element.id || element.className;
  const address = element.getAttribute('href') ?? (element.form && (element.form.getAttribute('action') ?? ''));
  const url = typeof address === 'string' && address !== '#' && URL.canParse(address, location.href) && new URL(address, location.href);
  return [element.localName, general(String(label)), url ? general(url.pathname + url.hash) : ''].join(' | ');
}`;

const listing = `(() => { ${naming}
  const isShown = (element) => !element.disabled && element.checkVisibility({ visibilityProperty: true }) &&
    element.getBoundingClientRect().width > 1 && element.getBoundingClientRect().right > 0;
  const staysHere = (element) => !element.href || (element.origin === location.origin && !element.hasAttribute('download'));
  window.controls = new Map([...document.querySelectorAll(controlSelector)].filter(isShown).filter(staysHere).reverse()
    .map((element) => [controlName(element), element]));
  const fields = [...document.querySelectorAll('form input:is([type=text], [type=search], :not([type]))[name]')]
    .filter((field) => isShown(field) && field.form.method === 'get')
    .map((field) => ['field', field.name, new URL(field.form.getAttribute('action') ?? '', location.href).pathname].join(' | '));
  return [...window.controls.keys(), ...fields];
})()`;

const watching = `(element) => {
  window.hasReacted = false;
  const note = () => { window.hasReacted = true };
  new MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  for (const event of ['invalid', 'change']) addEventListener(event, note, true);
  const link = element.href && new URL(element.href);
  const bare = (url) => url.pathname + url.search + (url.hash.startsWith('#/') ? url.hash : '');
  return {
    saysWhatItDoes: Boolean(link && bare(link) !== bare(location)) || (element.type === 'checkbox' && !element.checked) ||
      ['aria-expanded', 'aria-selected'].some((name) => element.getAttribute(name) === 'false'),
    postsTo: element.type === 'submit' && element.form?.getAttribute('method')?.toLowerCase() === 'post'
      ? new URL(element.form.getAttribute('action') ?? '', location.href).pathname : '',
  };
}`;

/** A control, and the clicks from the first page that brought it up. */
export interface Reached {
  name: string;
  /** The last page on the way, and the clicks on it. */
  page: string;
  clicks: string[];
  /** Every control and page on the way. */
  through: string[];
}

export interface Reaction {
  works: boolean;
  /** The path of the page that it loads, if that is another. */
  loads: string;
  postsTo: string;
  /** It is a link to another address, or says that it is off, so that doing nothing is plainly wrong. */
  saysWhatItDoes: boolean;
}

// No exploration is to use these, and neither does the crawl.
const destructive = /\b(delete|remove|sign out|log ?out)\b/i;

export class Crawl {
  readonly pool = new Map<string, Reached>();
  readonly #page: Page;
  readonly #reactions = new Map<string, Reaction | undefined>();
  #storage = '{}';
  #cookies: Cookie[] = [];
  #language = '';
  #troubles = 0;
  #requests = 0;

  constructor(page: Page) {
    this.#page = page;
  }

  async begin(path: string): Promise<void> {
    const page = this.#page;
    page.setDefaultTimeout(3000);
    page.setDefaultNavigationTimeout(30_000);
    page.on('pageerror', () => this.#troubles++);
    page.on('request', () => this.#requests++);
    page.on('popup', (popup) => void popup.close());
    page.on(
      'response',
      (reply) => (this.#troubles += Number(reply.request().isNavigationRequest() && reply.status() >= 400)),
    );
    await page.goto(path);
    this.#storage = await page.evaluate<string>('JSON.stringify({ ...localStorage })');
    this.#cookies = await page.context().cookies();
    this.#language = await page.evaluate<string>('document.documentElement.lang');
    await this.#gather({ page: path, clicks: [], through: [path] });
  }

  async #gather(place: Omit<Reached, 'name'>): Promise<void> {
    for (const name of await this.#page.evaluate<string[]>(listing))
      if (!this.pool.has(name) && !destructive.test(name)) this.pool.set(name, { name, ...place });
  }

  async #click(name: string): Promise<Pick<Reaction, 'saysWhatItDoes' | 'postsTo'>> {
    const page = this.#page;
    const found = `(${listing}, window.controls.get(${JSON.stringify(name)}))`;
    const element = (await page.evaluateHandle<Element>(found)).asElement();
    if (!element) throw new Error(`${name} is not there`);
    await element.hover();
    const claims = await page.evaluate<Reaction>(`(${watching})(${found})`);
    await element.click();
    await page.waitForTimeout(250);
    await page.waitForLoadState();
    return claims;
  }

  async #use({ name, page: path, clicks, through }: Reached): Promise<Reaction> {
    const page = this.#page;
    await page.evaluate(`localStorage.clear(); Object.assign(localStorage, ${this.#storage})`).catch(() => undefined);
    await page.goto('about:blank');
    await page.context().clearCookies();
    await page.context().addCookies(this.#cookies);
    await page.goto(path);
    for (const earlier of clicks) await this.#click(earlier);
    const [before, troubles, requests] = [new URL(page.url()), this.#troubles, this.#requests];
    const claims = await this.#click(name);
    const after = new URL(page.url());
    const hasReacted = await page.evaluate<boolean | undefined>('window.hasReacted');
    const [hasLoaded, hasMoved] = [hasReacted === undefined, after.href !== before.href];
    const isSound = this.#troubles === troubles && after.origin === before.origin;
    const address = after.pathname + after.search + after.hash;
    const place = hasLoaded ? { page: address, clicks: [] } : { page: path, clicks: [...clicks, name] };
    // In another language, every control would be counted again.
    if (isSound && (await page.evaluate('document.documentElement.lang')) === this.#language)
      await this.#gather({ ...place, through: [...through, name, after.pathname] });
    const works = isSound && (hasMoved || (!hasLoaded && (hasReacted || this.#requests > requests)));
    return { ...claims, works, loads: hasLoaded && after.pathname !== before.pathname ? after.pathname : '' };
  }

  /** Undefined if the control cannot be clicked. */
  async reactionOf(control: Reached): Promise<Reaction | undefined> {
    if (!this.#reactions.has(control.name))
      this.#reactions.set(control.name, await this.#use(control).catch(() => undefined));
    return this.#reactions.get(control.name);
  }

  /** Each round clicks any one of the controls that have been seen and not yet clicked. */
  async spread(rounds: number, seed: string): Promise<void> {
    for (let round = 0; round < rounds; round++) {
      const open = [...this.pool.values()].filter(
        ({ name }) => !this.#reactions.has(name) && !name.startsWith('field'),
      );
      const [next] = inSeededOrder(open, `${seed}/${round}`, ({ name }) => name);
      if (next) await this.reactionOf(next);
    }
  }
}
