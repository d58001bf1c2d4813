import { DeviceLost } from '@qa-agent/device';
import type { Target } from '@qa-agent/proto';
import type { Protocol } from 'devtools-protocol';
import { source as pageScript } from '../../gen/page-script.ts';
import { pageApiName } from '../page/api.ts';
import type { FramePath, NativeDialog } from '../page-driver.ts';
import { type Command, type Connection, type Params, Rejected, type Result } from './connection.ts';
import type { Traffic } from './traffic.ts';

let dialogCount = 0;

/** One page of a browser context, with what its events say about it. */
export class Tab {
  readonly ready: Promise<unknown>;
  dialog: NativeDialog | undefined;
  navigating: boolean;
  closed = false;
  onFileChooser: ((backendNodeId: number) => void) | undefined;
  #crashed = false;
  readonly #connection: Connection;
  readonly #sessionId: string;
  readonly #contextsByFrame = new Map<string, number>();
  readonly #framesByRef = new Map<string, string>();
  // The page answers nothing while a dialog is open, or once it has closed.
  readonly #interruptions = new Set<() => void>();

  constructor(
    connection: Connection,
    attached: Protocol.Target.AttachedToTargetEvent,
    target: Target,
    traffic: Traffic,
  ) {
    this.#connection = connection;
    this.#sessionId = attached.sessionId;
    this.navigating = false;
    this.#listen(attached.targetInfo.targetId, traffic);
    const { viewportWidth: width, viewportHeight: height, pixelRatio: deviceScaleFactor, locale } = target;
    // Sent together, because a tab that waits for the debugger answers some commands only once it runs.
    this.ready = Promise.all([
      this.send('Page.enable', {}),
      this.send('Runtime.enable', undefined),
      this.send('Network.enable', {}),
      this.send('Page.addScriptToEvaluateOnNewDocument', { source: pageScript, runImmediately: true }),
      this.send('Page.setInterceptFileChooserDialog', { enabled: true }),
      this.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false }),
      this.send('Emulation.setFocusEmulationEnabled', { enabled: true }),
      this.send('Emulation.setLocaleOverride', { locale }),
      this.send('Emulation.setUserAgentOverride', { userAgent: '', acceptLanguage: locale }),
      this.send('Runtime.runIfWaitingForDebugger', undefined),
    ]).catch(() => undefined);
  }

  #listen(mainFrameId: string, traffic: Traffic): void {
    const { handlers, abandon } = traffic.watchTab();
    const interrupt = (): void => {
      for (const interruption of this.#interruptions) interruption();
    };
    const setNavigating = (frameId: string, navigating: boolean): void => {
      if (frameId === mainFrameId) this.navigating = navigating;
    };
    this.#connection.listen(this.#sessionId, {
      ...handlers,
      'Runtime.executionContextCreated': ({ context: { id, auxData } }) => {
        if (auxData?.isDefault) this.#contextsByFrame.set(auxData.frameId, id);
      },
      'Page.frameStartedLoading': ({ frameId }) => setNavigating(frameId, true),
      'Page.frameStoppedLoading': ({ frameId }) => setNavigating(frameId, false),
      'Page.frameNavigated': ({ frame }) => {
        setNavigating(frame.id, false);
        if (frame.id === mainFrameId) abandon();
      },
      'Page.javascriptDialogOpening': ({ type, message, url }) => {
        this.dialog = { id: ++dialogCount, type, message, url };
        interrupt();
      },
      'Page.javascriptDialogClosed': () => {
        this.dialog = undefined;
      },
      'Page.fileChooserOpened': ({ backendNodeId }) => backendNodeId && this.onFileChooser?.(backendNodeId),
      'Inspector.targetCrashed': () => {
        this.#crashed = true;
        interrupt();
      },
      'Target.detachedFromTarget': () => {
        this.closed = true;
        abandon();
        interrupt();
      },
    });
  }

  /** Undefined if the command was turned down or interrupted. */
  async send<Name extends Command>(name: Name, params: Params<Name>): Promise<Result<Name> | undefined> {
    if (this.#crashed) throw new DeviceLost('the browser tab crashed');
    if (this.closed || (this.dialog && name !== 'Page.handleJavaScriptDialog')) return undefined;
    let interruption = (): void => undefined;
    try {
      return await new Promise((resolve, reject) => {
        interruption = () => resolve(undefined);
        this.#interruptions.add(interruption);
        this.#connection.send(name, params, this.#sessionId).then(resolve, reject);
      });
    } catch (error) {
      if (error instanceof Rejected) return undefined;
      throw error;
    } finally {
      this.#interruptions.delete(interruption);
    }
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
