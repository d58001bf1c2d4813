// One Playwright page as a tab that our driver can use.
import { EventEmitter } from 'node:events';
import type { CDPSession, Dialog, Page } from '@playwright/test';
import { type BorrowedTab, mockedPhrase } from '@qa-agent/devices/borrowed';

interface Answer {
  statusText: string;
  remoteIPAddress?: string;
  fromDiskCache?: boolean;
  fromServiceWorker?: boolean;
  fromPrefetchCache?: boolean;
}

/** Playwright's types list neither the names that are known only at run time, nor its way to keep a call out of a trace. */
type Session = Pick<CDPSession, 'detach'> &
  Pick<EventEmitter, 'on' | 'off'> & {
    send(method: string, params?: object): Promise<unknown>;
    _wrapApiCall?<Result>(call: () => Promise<Result>, options: { internal: true }): Promise<Result>;
  };

const dialogOpening = 'Page.javascriptDialogOpening';

/** What `route.fulfill` answers comes from no server and no cache. */
function markMock(answer: Answer | undefined): void {
  if (!answer || answer.remoteIPAddress || answer.fromDiskCache) return;
  if (!answer.fromServiceWorker && !answer.fromPrefetchCache) answer.statusText = mockedPhrase;
}

export class PageTab implements BorrowedTab {
  id = '';
  readonly page: Page;
  /** Commands wait for this. */
  ready: Promise<unknown> | undefined;
  readonly #session: Session;
  readonly #dialogs = new EventEmitter();
  #dialog: Dialog | undefined;

  static async open(page: Page): Promise<PageTab> {
    const tab = new PageTab(page, (await page.context().newCDPSession(page)) as unknown as Session);
    const { targetInfo } = (await tab.send('Target.getTargetInfo')) as { targetInfo: { targetId: string } };
    tab.id = targetInfo.targetId;
    return tab;
  }

  private constructor(page: Page, session: Session) {
    this.page = page;
    this.#session = session;
    session.on('Network.responseReceived', ({ response }) => markMock(response));
    session.on('Network.requestWillBeSent', ({ redirectResponse }) => markMock(redirectResponse));
  }

  async send(method: string, params?: object): Promise<unknown> {
    if (method === 'Page.handleJavaScriptDialog') return this.#answerDialog(params ?? {});
    if (this.ready) await this.ready;
    const send = (): Promise<unknown> => this.#session.send(method, params);
    // Hundreds of commands would bury the spec's own calls in a trace, and some carry the keys of a secret.
    return this.#session._wrapApiCall ? this.#session._wrapApiCall(send, { internal: true }) : send();
  }

  on(event: string, listener: (params: object) => void): () => void {
    const source = event === dialogOpening ? this.#dialogs : this.#session;
    source.on(event, listener);
    return () => source.off(event, listener);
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

  async detach(): Promise<void> {
    await this.#session.detach().catch(() => undefined);
  }
}
