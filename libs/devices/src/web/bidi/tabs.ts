import { DeviceLost } from '../../device/index.ts';
import { pageApiName } from '../page/api.ts';
import type { FramePath, NativeDialog } from '../page-driver.ts';
import type { BidiSocket } from './socket.ts';

export interface BidiTab {
  context: string;
  url: string;
  navigating: boolean;
  /** Opened for a download or a blocked page, so it has nothing to show. */
  abandoned?: boolean;
  dialog?: NativeDialog & { context: string };
}

interface Evaluation {
  result?: { value?: string | { context: string } };
  exceptionDetails?: { text: string };
}

let dialogCount = 0;

/** The tabs and frames of one user context, as its events tell of them. */
export class Tabs {
  readonly open: BidiTab[] = [];
  readonly origins = new Set<string>();
  readonly #socket: BidiSocket;
  readonly #tabsByFrame = new Map<string, BidiTab>();
  readonly #framesByRef = new Map<string, string>();
  readonly #cleanUps: (() => void)[] = [];
  readonly #interruptions = new Set<() => void>();

  constructor(socket: BidiSocket, ownContext: string) {
    this.#socket = socket;
    type Created = { context: string; parent?: string; userContext: string };
    this.onAny<Created>('browsingContext.contextCreated', ({ context, parent, userContext }) => {
      const tab = parent ? this.#tabsByFrame.get(parent) : userContext === ownContext && this.add(context);
      if (tab) this.#tabsByFrame.set(context, tab);
    });
    this.on('browsingContext.contextDestroyed', ({ context }, tab) => {
      if (tab.context !== context || !this.open.includes(tab)) return;
      this.open.splice(this.open.indexOf(tab), 1);
      this.#interrupt();
    });
    this.#onTop('navigationStarted', (tab, url) => {
      tab.navigating = url !== 'about:blank';
    });
    for (const end of ['navigationFailed', 'navigationAborted', 'fragmentNavigated', 'downloadWillBegin']) {
      this.#onTop(end, (tab) => {
        tab.navigating = false;
        if (end === 'downloadWillBegin') this.abandon(tab);
      });
    }
    for (const arrival of ['navigationCommitted', 'domContentLoaded']) {
      this.#onTop(arrival, (tab, url) => {
        if (url === 'about:blank') return;
        Object.assign(tab, { navigating: false, abandoned: false, url });
        if (url.startsWith('http')) this.origins.add(new URL(url).origin);
      });
    }
    this.on<{ type: string; message: string }>('browsingContext.userPromptOpened', (prompt, tab) => {
      tab.dialog = { ...prompt, id: ++dialogCount, url: tab.url };
      this.#interrupt();
    });
    this.on<{ type: string; accepted: boolean }>('browsingContext.userPromptClosed', ({ type, accepted }, tab) => {
      tab.dialog = undefined;
      if (type === 'beforeunload' && !accepted) tab.navigating = false;
    });
  }

  add(context: string): BidiTab {
    const tab = this.#tabsByFrame.get(context) ?? { context, url: '', navigating: false };
    if (!this.open.includes(tab)) this.open.push(tab);
    this.#tabsByFrame.set(context, tab);
    return tab;
  }

  abandon(tab: BidiTab): void {
    tab.navigating = false;
    tab.abandoned = !tab.url && tab !== this.open[0];
  }

  tabOf(frame: string | undefined): BidiTab | undefined {
    return this.#tabsByFrame.get(frame ?? '');
  }

  onAny<Event>(name: string, handler: (event: Event) => void): void {
    this.#socket.on(name, handler);
    this.#cleanUps.push(() => this.#socket.off(name, handler));
  }

  /** For the events of our own tabs only. */
  on<Event = object>(name: string, handler: (event: Event & { context: string }, tab: BidiTab) => void): void {
    this.onAny<Event & { context: string }>(name, (event) => {
      const tab = this.tabOf(event.context);
      if (tab) handler(event, tab);
    });
  }

  #onTop(name: string, handler: (tab: BidiTab, url: string) => void): void {
    this.on<{ url: string }>(`browsingContext.${name}`, ({ context, url }, tab) => {
      if (tab.context === context) handler(tab, url);
    });
  }

  #interrupt(): void {
    for (const interruption of this.#interruptions) interruption();
  }

  get newest(): BidiTab {
    const tab = this.open.findLast(({ abandoned }) => !abandoned);
    if (!tab) throw new DeviceLost('the browser window was closed');
    return tab;
  }

  /** A page answers nothing while a dialog is open, or once it has closed. */
  async unlessInterrupted<Result>(command: () => Promise<Result>): Promise<Result | undefined> {
    if (this.newest.dialog) return undefined;
    let interruption = (): void => undefined;
    return new Promise<Result | undefined>((resolve, reject) => {
      interruption = () => resolve(undefined);
      this.#interruptions.add(interruption);
      command().then(resolve, reject);
    }).finally(() => this.#interruptions.delete(interruption));
  }

  /** Sends a command about the newest tab. Undefined if it was turned down or interrupted. */
  send<Result = unknown>(method: string, params: object = {}): Promise<Result | undefined> {
    return this.unlessInterrupted(() =>
      this.#socket.attempt<Result>(method, { context: this.newest.context, ...params }),
    );
  }

  async #run(frame: FramePath, expression: string): Promise<Evaluation['result']> {
    const context = frame.length > 0 ? await this.#contextOf(frame) : this.newest.context;
    if (!context) return undefined;
    const reply = await this.unlessInterrupted(() =>
      this.#socket.attempt<Evaluation>('script.evaluate', { expression, target: { context }, awaitPromise: true }),
    );
    if (reply?.exceptionDetails) throw new DeviceLost(`the page could not be read: ${reply.exceptionDetails.text}`);
    return reply?.result;
  }

  async evaluate(frame: FramePath, expression: string): Promise<string | undefined> {
    const value = (await this.#run(frame, expression))?.value;
    return typeof value === 'string' ? value : undefined;
  }

  async #contextOf(frame: FramePath): Promise<string | undefined> {
    const ref = frame.at(-1) ?? '';
    if (!this.#framesByRef.has(ref)) {
      const host = `window.${pageApiName}?.nodeOf(${JSON.stringify(ref)})`;
      const window = (await this.#run(frame.slice(0, -1), `${host}?.contentWindow`))?.value;
      if (typeof window === 'object') this.#framesByRef.set(ref, window.context);
    }
    return this.#framesByRef.get(ref);
  }

  stopListening(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }
}
