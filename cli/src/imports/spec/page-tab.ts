// One Playwright page as a tab that our driver can use.
import { EventEmitter } from 'node:events';
import type { Dialog, Page } from '@playwright/test';
import { type BorrowedTab, mockedPhrase } from '@qa-agent/devices/borrowed';
import { PageSession } from './page-session.ts';

interface Answer {
  statusText: string;
  headers: Record<string, string>;
  remoteIPAddress?: string;
  fromDiskCache?: boolean;
  fromServiceWorker?: boolean;
  fromPrefetchCache?: boolean;
}

interface Exchange {
  response?: Answer;
  redirectResponse?: Answer;
}

const dialogOpening = 'Page.javascriptDialogOpening';

/** What `route.fulfill` answers comes from no server and no cache. With a date, it is a server's reply, from `route.fetch`. */
function markMock(answer: Answer | undefined): void {
  if (!answer || answer.remoteIPAddress || answer.fromDiskCache) return;
  if (Object.keys(answer.headers).some((name) => name.toLowerCase() === 'date')) return;
  if (!answer.fromServiceWorker && !answer.fromPrefetchCache) answer.statusText = mockedPhrase;
}

export class PageTab implements BorrowedTab {
  id = '';
  readonly page: Page;
  /** Commands wait for this. */
  ready: Promise<unknown> | undefined;
  readonly #session: PageSession;
  readonly #dialogs = new EventEmitter();
  #dialog: Dialog | undefined;

  static async open(page: Page): Promise<PageTab> {
    const tab = new PageTab(page, await PageSession.open(page));
    const { targetInfo } = (await tab.send('Target.getTargetInfo')) as { targetInfo: { targetId: string } };
    tab.id = targetInfo.targetId;
    return tab;
  }

  private constructor(page: Page, session: PageSession) {
    this.page = page;
    this.#session = session;
    session.on('Network.responseReceived', ({ response }: Exchange) => markMock(response));
    session.on('Network.requestWillBeSent', ({ redirectResponse }: Exchange) => markMock(redirectResponse));
  }

  async send(method: string, params?: object): Promise<unknown> {
    if (method === 'Page.handleJavaScriptDialog') return this.#answerDialog(params ?? {});
    if (this.ready) await this.ready;
    return this.#session.send(method, params && { ...params });
  }

  on(event: string, listener: (params: object) => void): () => void {
    if (event !== dialogOpening) return this.#session.on(event, listener);
    this.#dialogs.on(event, listener);
    return () => this.#dialogs.off(event, listener);
  }

  /** The driver learns of no other dialog, since Playwright or the spec answers those. */
  offerDialog(dialog: Dialog): void {
    this.#dialog = dialog;
    this.#dialogs.emit(dialogOpening, { type: dialog.type(), message: dialog.message(), url: this.page.url() });
  }

  /** Answers whether one was open. */
  async dismissDialog(): Promise<boolean> {
    const wasOpen = this.#dialog !== undefined;
    await this.#answerDialog({}).catch(() => undefined);
    return wasOpen;
  }

  /** Through Playwright, which would otherwise think it still open. */
  async #answerDialog({ accept, promptText }: { accept?: boolean; promptText?: string }): Promise<object> {
    const dialog = this.#dialog;
    this.#dialog = undefined;
    await (accept ? dialog?.accept(promptText) : dialog?.dismiss());
    return {};
  }

  detach(): Promise<void> {
    return this.#session.detach();
  }
}
