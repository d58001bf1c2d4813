import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Mock, Target } from '@qa-agent/proto';
import { hasTouch } from '@qa-agent/screen';
import type { Protocol } from 'devtools-protocol';
import { DeviceLost, type Middleman, type OpenOptions, proxiesOf } from '../../device/index.ts';
import { BrowserLogs } from '../browser-logs.ts';
import { parseChord } from '../keys.ts';
import type { Position } from '../page/api.ts';
import { callerOf } from '../page-calls.ts';
import type { FileChoice, MouseStep, PageDriver } from '../page-driver.ts';
import { Recording } from '../recording.ts';
import { RequestRules } from '../request-rules.ts';
import { restoreState, saveState } from '../signed-in-state.ts';
import type { BlankContext, ContextProxy } from './blank-context.ts';
import { watchDownloads } from './downloads.ts';
import { emulatedTap, grantPermissions, proxyOptions } from './emulation.ts';
import { moveMouse, pressChord, typeText } from './input.ts';
import { ProxySignIn } from './proxy-sign-in.ts';
import { setCookies, stateAccess } from './state-access.ts';
import { Tab, type TabContext } from './tab.ts';

const chooserWaitMs = 3000;
const pictureFormat = { format: 'jpeg', quality: 70, optimizeForSpeed: true } as const;

/** Drives a new, isolated browser context over the DevTools protocol, which costs half of what WebDriver does. */
export async function openCdpDriver(
  openContext: (proxy: ContextProxy) => Promise<BlankContext>,
  target: Target,
  options: OpenOptions,
  patienceMs: number,
): Promise<PageDriver> {
  const proxies = proxiesOf(target, process.env);
  const blank = await openContext(proxyOptions(proxies));
  const { connection, browserContextId } = blank;
  const downloadPath = await mkdtemp(join(tmpdir(), 'qa-agent-downloads-'));
  const logs = new BrowserLogs(options.tunnel);
  const rules = new RequestRules(target);
  const signIn = new ProxySignIn(proxies);
  rules.signsInToProxy = signIn.isNeeded;
  const recording = options.recordVideo ? new Recording() : undefined;
  const context: TabContext = {
    connection,
    browserContextId,
    target,
    logs,
    rules,
    signIn,
    recording,
    patienceMs,
    origins: new Set(),
  };
  const tabs = blank.tabs.map((attached) => new Tab(context, attached));
  const pointer = { x: 0, y: 0 };
  logs.downloads = [];
  const downloadHandlers = watchDownloads(
    logs.downloads,
    downloadPath,
    (frameId) => tabs.some((tab) => tab.hasFrame(frameId)),
    (guid) => connection.send('Browser.cancelDownload', { guid, browserContextId }).catch(() => undefined),
  );
  connection.watchContext(browserContextId, (attached) => tabs.push(new Tab(context, attached)), {
    ...downloadHandlers,
    'Target.targetCrashed': ({ targetId, status }) => tabs.find(({ id }) => id === targetId)?.noteCrash(status),
  });

  const close = (): Promise<void> => blank.close().finally(() => rm(downloadPath, { recursive: true, force: true }));

  const downloading = { behavior: 'allowAndName', downloadPath, eventsEnabled: true } as const;
  await Promise.all([
    connection.send('Browser.setDownloadBehavior', { ...downloading, browserContextId }),
    setCookies(context),
    grantPermissions(connection, browserContextId, target),
  ]).catch(async (error) => {
    await close();
    throw error;
  });

  const newestTab = (): Tab | undefined => tabs.findLast(({ closed, abandoned }) => !closed && !abandoned);

  async function current(): Promise<Tab> {
    const tab = newestTab();
    if (!tab) throw new DeviceLost('the browser window was closed');
    if (logs.overflow) throw new DeviceLost(logs.overflow);
    await tab.ready;
    return tab;
  }

  return {
    logs,
    recording,
    crashedAt: () => (newestTab()?.crash === 'by the app' ? newestTab()?.url : undefined),
    saveState: async () => saveState(stateAccess(context, await current())),
    restoreState: async (state: string | undefined) => restoreState(stateAccess(context, await current()), state),
    async mock(mock: Mock): Promise<void> {
      rules.addMock(mock);
      await Promise.all(tabs.map((tab) => tab.applyRules()));
    },
    async interpose(middleman: Middleman): Promise<void> {
      rules.middleman = middleman;
      await Promise.all(tabs.map((tab) => tab.applyRules()));
    },
    dialog: () => newestTab()?.dialog,
    isLeaving: () => newestTab()?.leaving ?? false,
    isNavigating: () => newestTab()?.navigating ?? false,
    mouse: async (steps: MouseStep[]) => moveMouse(await current(), pointer, steps),
    touch: hasTouch(target) ? async (at: Position) => emulatedTap(await current(), at) : undefined,
    type: async (text: string) => typeText(await current(), text),

    call: callerOf(async (frame, expression) => (await (await current()).evaluate(frame, expression))?.value),

    async press(typed: string): Promise<boolean> {
      const chord = parseChord(typed);
      if (chord) await pressChord(await current(), chord);
      return chord !== undefined;
    },

    async chooseFiles(files: string[], openChooser: () => Promise<boolean>): Promise<FileChoice> {
      const tab = await current();
      const opened = new Promise<Protocol.Page.FileChooserOpenedEvent>((resolve) => {
        tab.onFileChooser = resolve;
      });
      if (!(await openChooser())) return 'no chooser';
      const chooser = await Promise.race([opened, sleep(chooserWaitMs, undefined, { ref: false })]);
      if (!chooser?.backendNodeId) return 'no chooser';
      if (files.length > 1 && chooser.mode === 'selectSingle') return 'takes one';
      await tab.send('DOM.setFileInputFiles', { backendNodeId: chooser.backendNodeId, files });
      return 'chosen';
    },

    async navigate(address: string): Promise<string | undefined> {
      const tab = await current();
      const url = rules.takeCredentials(address);
      if (url !== address) await tab.applyRules();
      const [blocked, downloads] = [logs.blockedPages.length, logs.downloads?.length];
      const reply = await tab.send('Page.navigate', { url });
      if (logs.blockedPages.length > blocked) return `${logs.blockedPages.at(-1)} is not an allowed origin`;
      if (reply?.isDownload || logs.downloads?.length !== downloads) return undefined;
      if (!reply) return tab.dialog ? undefined : 'it is not a valid address';
      // An error status is an answer from the app, even with no page to go with it.
      if (!reply.errorText || reply.errorText === 'net::ERR_HTTP_RESPONSE_CODE_FAILURE') return undefined;
      return logs.causeForPage(url, reply.errorText);
    },

    async back(): Promise<void> {
      const tab = await current();
      const history = await tab.send('Page.getNavigationHistory', undefined);
      const previous = history?.entries[history.currentIndex - 1];
      if (previous && previous.url !== 'about:blank')
        await tab.send('Page.navigateToHistoryEntry', { entryId: previous.id });
      else if (tab !== tabs[0]) await tab.send('Page.close', undefined);
    },

    async reload(): Promise<void> {
      await (await current()).send('Page.reload', {});
    },

    async screenshot(): Promise<Uint8Array> {
      return Buffer.from((await (await current()).send('Page.captureScreenshot', pictureFormat))?.data ?? '', 'base64');
    },

    async answerDialog(accept: boolean, answer: string): Promise<void> {
      const tab = await current();
      const answered = tab.dialog;
      await tab.send('Page.handleJavaScriptDialog', { accept, promptText: answer || undefined });
      if (tab.dialog === answered) tab.dialog = undefined;
    },

    close,
  };
}
