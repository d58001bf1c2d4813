// One DevTools session for a page and all its frames. Playwright's browser may give another site's frame a process,
// and so a session, of its own. Unread, that frame would seem to lack every text.
import { EventEmitter } from 'node:events';
import type { CDPSession, Frame, Page } from '@playwright/test';

type Listener = (params: object) => void;
type Params = { contextId?: number; objectId?: string; requestId?: string };

/** Playwright's types have no names that are known only at run time. */
interface Session extends Pick<CDPSession, 'detach'>, Pick<EventEmitter, 'on'> {
  send(method: string, params?: object): Promise<unknown>;
}

interface Untraced {
  _wrapApiCall?<Result>(call: () => Promise<Result>, options: { internal: true }): Promise<Result>;
}

const setsUp = /\.enable$|^Page\.addScript/;
const isAboutAnyFrame = /^(Runtime|Network)\./;
// Each process counts its script contexts from 1, so a session's are moved into a range of its own.
const contextsInSession = 1_000_000;

export class PageSession {
  readonly #page: Page;
  /** The page's own is first. */
  readonly #sessions: Session[] = [];
  readonly #byFrame = new WeakMap<Frame, Session>();
  /** The frames' sessions, by the ids of their objects and requests. */
  readonly #owners = new Map<string, Session>();
  readonly #setUp: [string, object | undefined][] = [];
  readonly #events = new EventEmitter();
  readonly #subscribed = new Set<string>();
  #attaching: Promise<unknown> = Promise.resolve();

  static async open(page: Page): Promise<PageSession> {
    const session = new PageSession(page);
    session.#sessions.push(await session.#sessionWith(page));
    page.on('framenavigated', session.#onNavigated);
    for (const frame of page.frames()) session.#onNavigated(frame);
    return session;
  }

  private constructor(page: Page) {
    this.#page = page;
  }

  /** Hundreds of commands would bury the spec's own calls in a trace, and some carry the keys of a secret. */
  #untraced<Result>(call: () => Promise<Result>): Promise<Result> {
    return (this.#page as Untraced)._wrapApiCall?.(call, { internal: true }) ?? call();
  }

  async #sessionWith(target: Page | Frame): Promise<Session> {
    return (await this.#untraced(() => this.#page.context().newCDPSession(target))) as unknown as Session;
  }

  #tell(session: Session | undefined, method: string, params?: object): Promise<unknown> {
    return session ? this.#untraced(() => session.send(method, params)) : Promise.reject(new Error('no such frame'));
  }

  readonly #onNavigated = (frame: Frame): void => {
    // Playwright refuses a session to a frame that shares its parent's.
    if (frame.parentFrame()) this.#attaching = this.#attaching.then(() => this.#attach(frame)).catch(() => undefined);
  };

  async #attach(frame: Frame): Promise<void> {
    if (await this.#tell(this.#byFrame.get(frame), 'Target.getTargetInfo').catch(() => undefined)) return;
    const session = await this.#sessionWith(frame);
    this.#byFrame.set(frame, session);
    this.#sessions.push(session);
    for (const event of this.#subscribed) this.#forward(session, event);
    for (const [method, params] of [...this.#setUp]) await this.#tell(session, method, params);
  }

  #forward(session: Session, event: string): void {
    const at = this.#sessions.indexOf(session);
    if (at > 0 && !isAboutAnyFrame.test(event)) return;
    session.on(event, (params: Params & { context?: { id: number } }) => {
      if (at > 0 && params.requestId) this.#owners.set(params.requestId, session);
      if (event === 'Runtime.executionContextCreated' && params.context) params.context.id += at * contextsInSession;
      this.#events.emit(event, params);
    });
  }

  /** Answers with a function that stops listening. */
  on(event: string, listener: Listener): () => void {
    if (!this.#subscribed.has(event)) for (const session of this.#sessions) this.#forward(session, event);
    this.#subscribed.add(event);
    this.#events.on(event, listener);
    return () => this.#events.off(event, listener);
  }

  async send(method: string, params?: Params & Record<string, unknown>): Promise<unknown> {
    await this.#attaching;
    if (setsUp.test(method)) {
      this.#setUp.push([method, params]);
      for (const other of this.#sessions.slice(1)) void this.#tell(other, method, params).catch(() => undefined);
    }
    const { contextId, objectId, requestId } = params ?? {};
    const at = Math.floor((contextId ?? 0) / contextsInSession);
    const session = this.#owners.get(objectId ?? requestId ?? '') ?? this.#sessions[at];
    const own = contextId ? { ...params, contextId: contextId % contextsInSession } : params;
    const reply = (await this.#tell(session, method, own)) as { result?: Params };
    if (session && at > 0 && reply.result?.objectId) this.#owners.set(reply.result.objectId, session);
    return reply;
  }

  async detach(): Promise<void> {
    this.#page.off('framenavigated', this.#onNavigated);
    await this.#attaching;
    await Promise.allSettled(this.#sessions.map((session) => this.#untraced(() => session.detach())));
  }
}
