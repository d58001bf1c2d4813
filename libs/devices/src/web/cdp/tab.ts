import type { Target } from '@qa-agent/proto';
import type { Protocol } from 'devtools-protocol';
import { DeviceLost, serverIsSilent } from '../../device/index.ts';
import { type BrowserLogs, largestBody } from '../browser-logs.ts';
import { pageApiName } from '../page/api.ts';
import { pageScript } from '../page-calls.ts';
import type { FramePath, NativeDialog } from '../page-driver.ts';
import { type Recording, videoSize } from '../recording.ts';
import type { RequestRules } from '../request-rules.ts';
import { attachToChildren, watchChild } from './children.ts';
import { type Command, type Connection, type Params, Rejected, type Result, type Session } from './connection.ts';
import { emulate } from './emulation.ts';
import { applyRules, carryOut, pauseRequests } from './interception.ts';
import { isReply, offerReply, offerRequest, ReplyCookies } from './middleman.ts';
import type { ProxySignIn } from './proxy-sign-in.ts';
import { Traffic } from './traffic.ts';

/** What the tabs of one device share. */
export interface TabContext {
  connection: Connection;
  browserContextId: string;
  target: Target;
  logs: BrowserLogs;
  rules: RequestRules;
  signIn: ProxySignIn;
  recording: Recording | undefined;
  patienceMs: number;
  /** Of the pages that have been open, any of which may have stored something. */
  origins: Set<string>;
}

// The old page may still be unloading after the new one has come.
const unloadMs = 3000;
let dialogCount = 0;

/** One page of a browser context, with what its events say about it. */
export class Tab {
  readonly ready: Promise<unknown>;
  dialog: NativeDialog | undefined;
  navigating: boolean;
  /** The page has asked for another, which it does some time before that begins to load. */
  leaving = false;
  closed = false;
  abandoned = false;
  onFileChooser: ((chooser: Protocol.Page.FileChooserOpenedEvent) => void) | undefined;
  /** The tab's id, which is also its main frame's. */
  readonly id: string;
  /** Set while the tab's process is dead. */
  crash: 'by the app' | 'unexplained' | undefined;
  url = '';
  #unloadWatch: NodeJS.Timeout | undefined;
  readonly #context: TabContext;
  readonly #sessionId: string;
  readonly #contextsByFrame = new Map<string, number>();
  readonly #framesByRef = new Map<string, string>();
  // The page answers nothing while a dialog is open, or once it has closed.
  readonly #interruptions = new Set<() => void>();

  constructor(context: TabContext, attached: Protocol.Target.AttachedToTargetEvent) {
    const { target, recording } = context;
    this.#context = context;
    this.#sessionId = attached.sessionId;
    this.id = attached.targetInfo.targetId;
    this.navigating = false;
    this.#listen(attached.targetInfo.openerId !== undefined);
    // Sent together, because a tab that waits for the debugger answers some commands only once it runs.
    this.ready = Promise.all([
      this.send('Page.enable', {}),
      this.send('Runtime.enable', undefined),
      this.send('Network.enable', { maxPostDataSize: largestBody }),
      this.send('Page.addScriptToEvaluateOnNewDocument', { source: pageScript, runImmediately: true }),
      this.send('Page.setInterceptFileChooserDialog', { enabled: true }),
      emulate((name, params) => this.send(name, params), target),
      this.send('Target.setAutoAttach', attachToChildren),
      this.applyRules(),
      recording &&
        this.send('Page.startScreencast', { format: 'jpeg', quality: 60, maxWidth: videoSize, maxHeight: videoSize }),
      this.send('Runtime.runIfWaitingForDebugger', undefined),
    ]).catch(() => undefined);
  }

  /** Works while a dialog is open, and never throws. */
  readonly #tell: Session = (name, params) =>
    this.#context.connection.send(name, params, this.#sessionId).catch(() => undefined);

  applyRules(): Promise<unknown> {
    return applyRules((name, params) => this.send(name, params), this.#context.rules);
  }

  hasFrame(frameId: string): boolean {
    return frameId === this.id || this.#contextsByFrame.has(frameId);
  }

  /** A process that was killed from outside, as when the machine runs out of memory, says nothing about the app. */
  noteCrash(status: string): void {
    const isOwn = ['crashed', 'oom'].includes(status);
    if (isOwn)
      this.#context.logs.crashes.push(`The page ${status === 'oom' ? 'ran out of memory' : 'crashed'}: ${this.url}`);
    this.crash = isOwn ? 'by the app' : 'unexplained';
    this.navigating = false;
    this.#interrupt();
  }

  #interrupt(): void {
    for (const interruption of this.#interruptions) interruption();
  }

  async #onPaused(paused: Protocol.Fetch.RequestPausedEvent): Promise<void> {
    const { requestId, request, frameId, resourceType } = paused;
    const isTopLevel = resourceType === 'Document' && frameId === this.id;
    const ruling = this.#context.rules.ruleOn({ ...request, isTopLevel });
    if (ruling.kind === 'block') this.#context.logs.addBlockedPage(request.url);
    else if (isTopLevel && this.url) await this.#watchUnloading();
    if (ruling.kind === 'send' && (await offerRequest(this.#tell, this.#context.rules.middleman, paused))) return;
    await carryOut(this.#tell, requestId, ruling);
  }

  async #watchUnloading(): Promise<void> {
    clearTimeout(this.#unloadWatch);
    await pauseRequests(this.#tell, this.#context.rules, true);
  }

  #endUnloadWatch(): void {
    clearTimeout(this.#unloadWatch);
    this.#unloadWatch = setTimeout(() => pauseRequests(this.#tell, this.#context.rules, false), unloadMs).unref();
  }

  #listen(isPopup: boolean): void {
    const { connection, logs, recording, origins, signIn } = this.#context;
    const mainFrameId = this.id;
    const traffic = new Traffic(logs, mainFrameId);
    const cookies = new ReplyCookies();
    const logging = traffic.handlersFor(this.#tell);
    const setNavigating = (frameId: string, navigating: boolean): void => {
      if (frameId === mainFrameId) this.navigating = this.leaving = navigating;
    };
    connection.listen(this.#sessionId, {
      ...logging,
      'Target.attachedToTarget': (attached) => watchChild(connection, traffic, this.#tell, attached),
      'Network.responseReceivedExtraInfo': (info) => this.#context.rules.middleman && cookies.note(info),
      'Fetch.requestPaused': (paused) => {
        if (isReply(paused)) return void offerReply(this.#tell, this.#context.rules.middleman, paused, cookies);
        traffic.notePaused(paused);
        void this.#onPaused(paused);
      },
      'Fetch.authRequired': (asked) =>
        void this.#tell('Fetch.continueWithAuth', {
          requestId: asked.requestId,
          authChallengeResponse: signIn.answer(asked),
        }),
      'Page.screencastFrame': ({ data, metadata, sessionId }) => {
        if (this.url) recording?.add(Buffer.from(data, 'base64'), (metadata.timestamp ?? 0) * 1000);
        void this.#tell('Page.screencastFrameAck', { sessionId });
      },
      'Runtime.executionContextCreated': ({ context: { id, auxData } }) => {
        if (auxData?.isDefault) this.#contextsByFrame.set(auxData.frameId, id);
      },
      'Page.frameRequestedNavigation': ({ frameId, disposition }) => {
        this.leaving ||= frameId === mainFrameId && disposition === 'currentTab';
      },
      'Page.frameStartedLoading': ({ frameId }) => setNavigating(frameId, true),
      'Page.frameStoppedLoading': ({ frameId }) => setNavigating(frameId, false),
      'Network.loadingFailed': (failure) => {
        logging['Network.loadingFailed']?.(failure);
        // A tab that was opened for a download or a blocked page has nothing to show.
        if (isPopup && !this.url && failure.type === 'Document' && failure.canceled) this.abandoned = true;
      },
      'Page.frameNavigated': ({ frame }) => {
        setNavigating(frame.id, false);
        if (frame.id !== mainFrameId) return;
        traffic.abandon(frame.loaderId);
        if (this.url) this.#endUnloadWatch();
        this.url = frame.url === 'about:blank' ? '' : frame.url;
        if (this.url) this.abandoned = false;
        if (frame.url.startsWith('http')) origins.add(new URL(frame.url).origin);
      },
      'Page.javascriptDialogOpening': ({ type, message, url, defaultPrompt }) => {
        this.dialog = { id: ++dialogCount, type, message, url, defaultValue: defaultPrompt };
        this.#interrupt();
      },
      'Page.javascriptDialogClosed': () => {
        this.dialog = undefined;
      },
      'Page.fileChooserOpened': (chooser) => this.onFileChooser?.(chooser),
      'Inspector.targetReloadedAfterCrash': () => {
        this.crash = undefined;
      },
      'Target.detachedFromTarget': () => {
        this.closed = true;
        traffic.abandon();
        this.#interrupt();
      },
    });
  }

  /** Undefined if the command was turned down or interrupted. */
  async send<Name extends Command>(name: Name, params: Params<Name>): Promise<Result<Name> | undefined> {
    if (this.crash === 'unexplained') throw new DeviceLost('the browser tab was killed');
    if (this.crash && name !== 'Page.navigate') return undefined;
    if (this.closed || (this.dialog && name !== 'Page.handleJavaScriptDialog')) return undefined;
    let interruption = (): void => undefined;
    let watchdog: NodeJS.Timeout | undefined;
    try {
      return await new Promise((resolve, reject) => {
        interruption = () => resolve(undefined);
        this.#interruptions.add(interruption);
        watchdog = setTimeout(() => reject(this.#giveUp()), this.#context.patienceMs).unref();
        this.#context.connection.send(name, params, this.#sessionId).then(resolve, reject);
      });
    } catch (error) {
      if (error instanceof Rejected) return undefined;
      throw error;
    } finally {
      clearTimeout(watchdog);
      this.#interruptions.delete(interruption);
    }
  }

  /** Frees the tab for teardown. A slow machine looks the same from here, so neither case is called the app's fault. */
  #giveUp(): DeviceLost {
    const wait = `${this.#context.patienceMs / 1000} s`;
    void this.#tell(this.navigating ? 'Page.stopLoading' : 'Runtime.terminateExecution', undefined);
    return new DeviceLost(
      this.navigating
        ? `${serverIsSilent} for ${wait}`
        : `the page did not respond for ${wait}; its script may be stuck in a loop`,
    );
  }

  /** Runs an expression in a frame. Undefined if the frame, or the page script in it, is not there. */
  async evaluate(frame: FramePath, expression: string): Promise<Protocol.Runtime.RemoteObject | undefined> {
    const contextId = frame.length > 0 ? await this.#contextOf(frame) : undefined;
    if (frame.length > 0 && contextId === undefined) return undefined;
    const guarded = `window.${pageApiName} && ${expression}`;
    const reply = await this.send('Runtime.evaluate', { expression: guarded, contextId, awaitPromise: true });
    const thrown = reply?.exceptionDetails;
    if (thrown) throw new DeviceLost(`the page could not be read: ${thrown.exception?.description ?? thrown.text}`);
    return reply?.result;
  }

  async #contextOf(frame: FramePath): Promise<number | undefined> {
    const ref = frame.at(-1) ?? '';
    if (!this.#framesByRef.has(ref)) {
      const host = await this.evaluate(frame.slice(0, -1), `${pageApiName}.nodeOf(${JSON.stringify(ref)})`);
      const described = host?.objectId ? await this.send('DOM.describeNode', { objectId: host.objectId }) : undefined;
      if (described?.node.frameId) this.#framesByRef.set(ref, described.node.frameId);
    }
    return this.#contextsByFrame.get(this.#framesByRef.get(ref) ?? '');
  }
}
