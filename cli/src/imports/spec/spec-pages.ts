// Lends a spec's pages to the agent for the length of a step, and tells whether the spec has used them in between.
import { randomUUID } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dialog, Page } from '@playwright/test';
import { BorrowedTabs } from '@qa-agent/devices/borrowed';
import { PageTab } from './page-tab.ts';

// A window that is opened for a download never becomes a page.
const popupWaitMs = 3000;

/** An expression whose value changes with the document, its address, and any input to it. */
const stamp = (): string => `((key) => {
  if (!window[key]) {
    Object.defineProperty(window, key, { value: { id: '${randomUUID()}', inputs: 0 } });
    for (const type of ['pointerdown', 'click', 'keydown', 'input', 'change'])
      window.addEventListener(type, () => window[key].inputs++, true);
  }
  return window[key].id + ' ' + window[key].inputs + ' ' + location.href;
})(Symbol.for('qa-agent.stamp'))`;

const dialogListeners = (source: object): number => (source as EventEmitter).listenerCount('dialog');

export class SpecPages {
  readonly tabs: BorrowedTabs;
  /** The spec's own page is first, and is watched from the start. Others are here during a step. */
  readonly #open: PageTab[];
  readonly #undo: (() => unknown)[] = [];
  readonly #arriving: Promise<unknown>[] = [];
  #lastStamp: string | undefined;

  static async open(page: Page): Promise<SpecPages> {
    return new SpecPages(await PageTab.open(page));
  }

  private constructor(own: PageTab) {
    this.tabs = new BorrowedTabs(own);
    this.#open = [own];
    own.page.once('close', () => this.tabs.remove(own));
  }

  get #newest(): PageTab | undefined {
    return this.#open.findLast(({ page }) => !page.isClosed());
  }

  async #stamp(): Promise<string | undefined> {
    const reply = this.#newest?.send('Runtime.evaluate', { expression: stamp() }).catch(() => undefined);
    // A page that is loading or stuck may not answer.
    const answer = await Promise.race([reply, sleep(1000, undefined, { ref: false })]);
    return (answer as { result: { value?: string } } | undefined)?.result.value;
  }

  async #add(page: Page): Promise<void> {
    const tab = await PageTab.open(page);
    const remove = (): void => this.tabs.remove(tab);
    page.once('close', remove);
    this.#undo.push(() => page.off('close', remove));
    this.#open.push(tab);
    this.#follow(tab);
    this.tabs.add(tab);
  }

  /** Goes on in a tab that the step opens, and gets the dialogs that the spec has no handler for. */
  #follow(tab: PageTab): void {
    const { page } = tab;
    let arrived = (): void => undefined;
    const onPopup = (popup: Page): void => void this.#arriving.push(this.#add(popup).then(arrived, arrived));
    const onDialog = (dialog: Dialog): void => {
      if (dialogListeners(page) + dialogListeners(page.context()) === 1) tab.offerDialog(dialog);
    };
    // Playwright tells of a popup only once it has a page, by when its action would seem to have done nothing.
    const stopWatching = tab.on('Page.windowOpen', () => {
      const popup = new Promise<void>((resolve) => {
        arrived = resolve;
      });
      tab.ready = Promise.race([popup, sleep(popupWaitMs, undefined, { ref: false })]);
    });
    // First, so that a handler which the spec added with `once` is still there to be counted.
    page.on('popup', onPopup).prependListener('dialog', onDialog);
    this.#undo.push(stopWatching, () => page.off('popup', onPopup).off('dialog', onDialog));
  }

  /** Answers whether `page` is another, or has had input, since the last step. */
  async lend(page: Page): Promise<boolean> {
    const [own] = this.#open;
    if (own?.page === page) this.#follow(own);
    else await this.#add(page);
    const now = await this.#stamp();
    return now === undefined || now !== this.#lastStamp;
  }

  /** Answers whether the step left a dialog open, which is dismissed because it would block the spec's next call. */
  async takeBack(): Promise<boolean> {
    await Promise.all(this.#arriving.splice(0));
    const dismissed = await Promise.all(this.#open.map((tab) => tab.dismissDialog()));
    this.#lastStamp = dismissed.includes(true) ? undefined : await this.#stamp();
    for (const undo of this.#undo.splice(0)) undo();
    for (const tab of this.#open.splice(1)) {
      this.tabs.remove(tab);
      await tab.detach();
    }
    return dismissed.includes(true);
  }

  async close(): Promise<void> {
    this.tabs.close();
    await Promise.all(this.#open.map((tab) => tab.detach()));
  }
}
