import { setTimeout as sleep } from 'node:timers/promises';
import { DeviceLost } from '@qa-agent/device';
import type { Target } from '@qa-agent/proto';
import { parseChord } from '../keys.ts';
import { type PageApi, pageApiName } from '../page/api.ts';
import type { FramePath, MouseStep, PageDriver, PageMethod, PageResult } from '../page-driver.ts';
import type { Connection } from './connection.ts';
import { moveMouse, pressChord, typeText } from './input.ts';
import { Tab } from './tab.ts';
import { Traffic } from './traffic.ts';

const chooserWaitMs = 3000;
const jpegQuality = 70;

/** Drives a new, isolated browser context over the DevTools protocol, which costs half of what WebDriver does. */
export async function openCdpDriver(connection: Connection, target: Target): Promise<PageDriver> {
  const { browserContextId } = await connection.send('Target.createBrowserContext', { disposeOnDetach: true });
  const traffic = new Traffic();
  const tabs: Tab[] = [];
  const pointer = { x: 0, y: 0 };
  let stopWatching = (): void => undefined;
  const firstTab = new Promise<void>((resolve) => {
    stopWatching = connection.watchContext(browserContextId, (attached) => {
      tabs.push(new Tab(connection, attached, target, traffic));
      resolve();
    });
  });
  await Promise.all([
    connection.send('Browser.setDownloadBehavior', { behavior: 'deny', browserContextId }),
    connection.send('Target.createTarget', { url: 'about:blank', browserContextId }),
    firstTab,
  ]);

  const newestTab = (): Tab | undefined => tabs.findLast(({ closed }) => !closed);

  async function current(): Promise<Tab> {
    const tab = newestTab();
    if (!tab) throw new DeviceLost('the browser window was closed');
    await tab.ready;
    return tab;
  }

  return {
    logs: traffic,
    dialog: () => newestTab()?.dialog,
    isNavigating: () => newestTab()?.navigating ?? false,
    mouse: async (steps: MouseStep[]) => moveMouse(await current(), pointer, steps),
    type: async (text: string) => typeText(await current(), text),

    async call<Method extends PageMethod>(
      frame: FramePath,
      method: Method,
      ...args: Parameters<PageApi[Method]>
    ): Promise<PageResult<Method> | undefined> {
      // One JSON string crosses the socket far faster than an object does.
      const invocation = `${pageApiName}.${method}(...${JSON.stringify(args)})`;
      const reply = await (await current()).evaluate(frame, `(async () => JSON.stringify(await ${invocation}))()`);
      return typeof reply?.value === 'string' ? JSON.parse(reply.value) : undefined;
    },

    async press(typed: string): Promise<boolean> {
      const chord = parseChord(typed);
      if (chord) await pressChord(await current(), chord);
      return chord !== undefined;
    },

    async chooseFile(path: string, openChooser: () => Promise<boolean>): Promise<boolean> {
      const tab = await current();
      const opened = new Promise<number>((resolve) => {
        tab.onFileChooser = resolve;
      });
      if (!(await openChooser())) return false;
      const backendNodeId = await Promise.race([opened, sleep(chooserWaitMs, undefined, { ref: false })]);
      if (backendNodeId) await tab.send('DOM.setFileInputFiles', { backendNodeId, files: [path] });
      return backendNodeId !== undefined;
    },

    async navigate(url: string): Promise<string | undefined> {
      const tab = await current();
      const reply = await tab.send('Page.navigate', { url });
      if (!reply) return tab.dialog ? undefined : 'it is not a valid address';
      // An error status is an answer from the app, even with no page to go with it.
      return reply.errorText && reply.errorText !== 'net::ERR_HTTP_RESPONSE_CODE_FAILURE' ? reply.errorText : undefined;
    },

    async back(): Promise<void> {
      const tab = await current();
      const history = await tab.send('Page.getNavigationHistory', undefined);
      const previous = history?.entries[history.currentIndex - 1];
      if (previous && previous.url !== 'about:blank')
        await tab.send('Page.navigateToHistoryEntry', { entryId: previous.id });
      else if (tab !== tabs[0]) await tab.send('Page.close', undefined);
    },

    async screenshot(): Promise<Uint8Array> {
      const params = { format: 'jpeg', quality: jpegQuality, optimizeForSpeed: true } as const;
      return Buffer.from((await (await current()).send('Page.captureScreenshot', params))?.data ?? '', 'base64');
    },

    async answerDialog(accept: boolean, answer: string): Promise<void> {
      const tab = await current();
      const answered = tab.dialog;
      await tab.send('Page.handleJavaScriptDialog', { accept, promptText: answer || undefined });
      if (tab.dialog === answered) tab.dialog = undefined;
    },

    async close(): Promise<void> {
      stopWatching();
      if (connection.isOpen) await connection.send('Target.disposeBrowserContext', { browserContextId });
    },
  };
}
