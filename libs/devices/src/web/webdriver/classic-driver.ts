// Classic WebDriver, for a grid that offers nothing newer. It has no events, so it sees no requests and no console.

import type { Target } from '@qa-agent/proto';
import { loadSharp } from '@qa-agent/screen/raster';
import { DeviceLost, type OpenOptions } from '../../device/index.ts';
import { pageApiName } from '../page/api.ts';
import { callerOf, pageScript } from '../page-calls.ts';
import type { FramePath, NativeDialog, PageDriver } from '../page-driver.ts';
import { Recording } from '../recording.ts';
import { webDriverInput } from './input.ts';
import { firstLineOf, type WebDriverSession } from './session.ts';

const documentGone =
  /no such (window|frame|element|alert)|stale element|unloaded|discarded|detached|out of bounds|script timeout/i;
const scriptMissing = 'the page script is missing';

async function fitTo(browser: WebdriverIO.Browser, target: Target): Promise<void> {
  const measure = 'return [outerWidth - innerWidth, outerHeight - innerHeight, devicePixelRatio, navigator.language]';
  const [borderX, borderY, pixelRatio, locale]: [number, number, number, string] = await browser.executeScript(
    measure,
    [],
  );
  const unmet = [
    target.allowedOrigins.length > 0 && 'allowed-origins',
    Object.keys(target.headers).length > 0 && 'headers',
    Object.keys(target.cookies).length > 0 && 'cookies',
    ![1, pixelRatio].includes(target.pixelRatio) && 'pixel-ratio',
    !['en-US', locale].includes(target.locale) && 'locale',
    target.acceptInsecureCerts && !browser.capabilities.acceptInsecureCerts && 'accept-insecure-certs',
    target.proxy && 'proxy',
    target.timeZone && 'time-zone',
    target.geolocation && 'geolocation',
    target.permissions.length > 0 && 'permissions',
    target.colorScheme === 'dark' && 'color-scheme',
    target.touch && 'touch',
  ].filter(Boolean);
  if (unmet.length > 0)
    throw new DeviceLost(`this grid has no WebDriver BiDi, which the target's ${unmet.join(' and ')} would need`);
  await browser.setWindowRect(null, null, target.viewportWidth + borderX, target.viewportHeight + borderY);
}

export async function openClassicDriver(
  { classic: browser }: WebDriverSession,
  target: Target,
  options: OpenOptions,
): Promise<PageDriver> {
  // webdriverio warns at each use of the W3C frame command; its own wrapper adds waits and round trips.
  process.env.DISABLE_WEBDRIVERIO_DEPRECATION_WARNINGS ??= 'true';
  await browser.setTimeouts(0, 30_000, 30_000);
  await fitTo(browser, target);
  const recording = options.recordVideo ? new Recording() : undefined;
  let tabs = [await browser.getWindowHandle()];
  let currentTab = tabs[0];
  let currentFrame = '';
  let dialog: NativeDialog | undefined;
  let dialogCount = 0;
  let url = '';

  /** Undefined if the document went away or a dialog is in the way. */
  async function attempt<Result>(command: () => Promise<Result>): Promise<Result | undefined> {
    if (dialog) return undefined;
    try {
      return await command();
    } catch (cause) {
      currentFrame = 'unknown';
      const message = await browser.getAlertText().catch(() => undefined);
      // Classic WebDriver does not say what kind of dialog it is.
      if (message !== undefined) dialog = { id: ++dialogCount, type: 'confirm', message, url };
      else if (!documentGone.test(String(cause))) throw new DeviceLost(`the grid failed: ${firstLineOf(cause)}`);
      return undefined;
    }
  }

  async function followNewestTab(): Promise<void> {
    const open = await browser.getWindowHandles();
    tabs = [...new Set([...tabs, ...open])].filter((tab) => open.includes(tab));
    const newest = tabs.at(-1);
    if (!newest || newest === currentTab) return;
    await browser.switchToWindow(newest);
    [currentTab, currentFrame] = [newest, ''];
  }

  async function enter(frame: FramePath): Promise<boolean> {
    if (frame.length === 0) await followNewestTab();
    if (currentFrame === frame.join('/')) return true;
    currentFrame = 'unknown';
    await browser.switchToFrame(null);
    for (const ref of frame) {
      const host = await browser.executeScript(`return window.${pageApiName}?.nodeOf(arguments[0])`, [ref]);
      if (!host) return false;
      await browser.switchToFrame(host);
    }
    currentFrame = frame.join('/');
    return true;
  }

  const evaluate = (frame: FramePath, expression: string): Promise<string | undefined> =>
    attempt(async () => {
      if (!(await enter(frame))) return undefined;
      const guarded = `return window.${pageApiName} ? ${expression} : '${scriptMissing}'`;
      const reply: unknown = await browser.executeScript(guarded, []);
      const result: unknown =
        reply === scriptMissing ? await browser.executeScript(`${pageScript} ${guarded}`, []) : reply;
      return typeof result === 'string' ? result : undefined;
    });

  return {
    logs: { calls: undefined, uncaughtErrors: [] },
    recording,
    call: callerOf(evaluate),
    dialog: () => dialog,
    isNavigating: () => false,
    close: async () => undefined,
    ...webDriverInput({
      evaluate,
      async perform(source: object): Promise<void> {
        await attempt(async () => (await enter([])) && browser.performActions([source]));
      },
    }),

    async navigate(address: string): Promise<string | undefined> {
      url = address;
      const outcome = await attempt(async () => {
        await enter([]);
        return browser.navigateTo(address).catch((cause: Error) => {
          if (!/net::|error page|timeout|invalid argument/i.test(String(cause))) throw cause;
          return new Error(/net::\w+/.exec(cause.message)?.[0] ?? firstLineOf(cause));
        });
      });
      return outcome instanceof Error ? outcome.message : undefined;
    },

    async back(): Promise<void> {
      await attempt(async () => {
        await enter([]);
        const isFirstPage = tabs.length > 1 && (await browser.executeScript('return history.length', [])) === 1;
        await (isFirstPage ? browser.closeWindow() : browser.back());
      });
    },

    async reload(): Promise<void> {
      await attempt(async () => {
        if (!(await enter([]))) return;
        // Nothing here shows whether the page came from a form, which a refresh would send again.
        const address = await browser.getUrl();
        await (address.includes('#') ? browser.refresh() : browser.navigateTo(address));
      });
    },

    async screenshot(): Promise<Uint8Array> {
      const atMs = Date.now();
      const png = await attempt(async () => ((await enter([])) ? browser.takeScreenshot() : undefined));
      if (!png) return new Uint8Array();
      const sharp = await loadSharp();
      const jpeg = await sharp(Buffer.from(png, 'base64')).jpeg({ quality: 70 }).toBuffer();
      recording?.add(jpeg, atMs);
      return jpeg;
    },

    async answerDialog(accept: boolean, answer: string): Promise<void> {
      dialog = undefined;
      await attempt(async () => {
        if (accept && answer) await browser.sendAlertText(answer);
        await (accept ? browser.acceptAlert() : browser.dismissAlert());
      });
    },
  };
}
