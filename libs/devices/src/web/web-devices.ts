import type { Target } from '@qa-agent/proto';
import { type Device, DeviceLost, type DeviceProvider, type OpenOptions } from '../device/index.ts';
import { type BlankContext, type ContextProxy, openBlankContext } from './cdp/blank-context.ts';
import { openCdpDriver } from './cdp/driver.ts';
import { WarmContexts } from './cdp/warm-contexts.ts';
import type { Chromium } from './chromium/chromium.ts';
import { launchChromium } from './chromium/launch.ts';
import type { BrowserPrograms } from './programs.ts';
import { WebDevice } from './web-device.ts';
import { WebDriverBrowsers } from './webdriver/browsers.ts';

export interface WebDeviceOptions {
  programs: Partial<BrowserPrograms>;
  headed?: boolean;
  /** How long Chromium waits for a server or a busy page. */
  patienceMs?: number;
}

/** One Chromium, started when first needed and again if it dies. Each device is an isolated context in it, unless its target names Firefox or a grid. */
export function createWebDevices(options: WebDeviceOptions): DeviceProvider {
  let launched: Promise<Chromium> | undefined;
  let closed = false;
  const contexts = new WarmContexts();
  const others = new WebDriverBrowsers(options.headed ?? false);

  async function running(): Promise<Chromium> {
    if (closed) throw new DeviceLost('the browser has been closed');
    launched ??= launchChromium(options.programs, options.headed ?? false);
    const awaited = launched;
    const chromium = await awaited.catch((error: unknown) => {
      // The next test tries again, since the cause may have passed.
      if (launched === awaited) launched = undefined;
      throw error;
    });
    if (chromium.connection.isOpen) return chromium;
    if (launched === awaited) launched = undefined;
    await chromium.close();
    return running();
  }

  async function openContext(proxy: ContextProxy): Promise<BlankContext> {
    const { connection } = await running();
    // A spare would be a window in front of the test.
    return options.headed ? openBlankContext(connection, proxy) : contexts.take(connection, proxy);
  }

  return {
    async open(target: Target, openOptions: OpenOptions = {}): Promise<Device> {
      if (closed) throw new DeviceLost('the browser has been closed');
      const driver =
        target.gridUrl || target.browser === 'firefox'
          ? await others.open(target, openOptions)
          : await openCdpDriver(openContext, target, openOptions, options.patienceMs ?? 30_000);
      const hasMarks = target.keepsLandmarks || target.sourceLocale !== '';
      return new WebDevice(driver, target.locale, { isVisual: !target.noVisual, hasMarks });
    },
    async close(): Promise<void> {
      closed = true;
      const chromium = await launched?.catch(() => undefined);
      await contexts.discard();
      await Promise.all([chromium?.close(), others.close()]);
    },
  };
}
