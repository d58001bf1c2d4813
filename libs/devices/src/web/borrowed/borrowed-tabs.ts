// Makes tabs that another program drives look like a browser of our own, so that one driver serves both.
import type { Transport } from '../cdp/transport.ts';

/** A DevTools session with one tab. */
export interface BorrowedTab {
  /** Its main frame's. */
  id: string;
  send(method: string, params: object | undefined): Promise<unknown>;
  /** Answers with a function that stops listening. */
  on(event: string, listener: (params: object) => void): () => void;
}

const browserContextId = 'borrowed';
// The viewport, the locale, cookies, routes and downloads stay the owner's, so any other command is answered and not sent.
const leavesSetUpAlone =
  /^(Runtime\.|Input\.|DOM\.|Network\.(enable|get)|Page\.(enable|get|addScript|capture|navigate|reload|stopLoading|close|handleJavaScriptDialog))/;

export class BorrowedTabs implements Transport {
  readonly #first: BorrowedTab;
  readonly #sessions = new Map<string, { tab: BorrowedTab; stops: (() => void)[] }>();
  #sessionCount = 0;
  #receive: (message: object) => void = () => undefined;

  constructor(first: BorrowedTab) {
    this.#first = first;
  }

  /** The driver works in the tab that was added last. */
  add(tab: BorrowedTab): void {
    const sessionId = String(++this.#sessionCount);
    this.#sessions.set(sessionId, { tab, stops: [] });
    const targetInfo = { targetId: tab.id, type: 'page', browserContextId };
    this.#receive({ method: 'Target.attachedToTarget', params: { sessionId, targetInfo } });
  }

  remove(removed: BorrowedTab): void {
    for (const [sessionId, { tab, stops }] of this.#sessions) {
      if (tab !== removed) continue;
      this.#sessions.delete(sessionId);
      for (const stop of stops) stop();
      this.#receive({ method: 'Target.detachedFromTarget', params: { sessionId } });
    }
  }

  listen(onMessage: (message: string) => void): void {
    this.#receive = (message) => onMessage(JSON.stringify(message));
  }

  subscribe(sessionId: string, events: string[]): void {
    const session = this.#sessions.get(sessionId);
    // Tabs come and go by `add` and `remove` alone.
    for (const method of events.filter((event) => !event.startsWith('Target.')))
      session?.stops.push(session.tab.on(method, (params) => this.#receive({ method, params, sessionId })));
  }

  send(message: string): void {
    const { id, method, params, sessionId } = JSON.parse(message);
    this.#answer(method, params, sessionId).then(
      (result) => this.#receive({ id, result }),
      (error: Error) => this.#receive({ id, error: { message: error.message } }),
    );
  }

  async #answer(method: string, params: object | undefined, sessionId: string | undefined): Promise<unknown> {
    if (method === 'Target.createBrowserContext') return { browserContextId };
    if (method === 'Target.createTarget') this.add(this.#first);
    if (sessionId === undefined || !leavesSetUpAlone.test(method)) return {};
    const session = this.#sessions.get(sessionId);
    if (!session) throw new Error('the tab has closed');
    return session.tab.send(method, params);
  }

  close(): void {
    for (const { tab } of [...this.#sessions.values()]) this.remove(tab);
  }
}
