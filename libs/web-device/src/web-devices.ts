import { type Device, DeviceLost, type DeviceProvider, type OpenOptions } from '@qa-agent/device';
import type { Target } from '@qa-agent/proto';
import { openCdpDriver } from './cdp/driver.ts';
import { type Chromium, launchChromium } from './chromium/launch.ts';
import type { BrowserPrograms } from './chromium/programs.ts';
import { WebDevice } from './web-device.ts';

export interface WebDeviceOptions {
  programs: Partial<BrowserPrograms>;
  headed?: boolean;
}

/** One Chromium, started when first needed and again if it dies. Each device is an isolated context in it. */
export function createWebDevices(options: WebDeviceOptions): DeviceProvider {
  let launched: Promise<Chromium> | undefined;
  let closed = false;

  async function running(): Promise<Chromium> {
    if (closed) throw new DeviceLost('the browser has been closed');
    launched ??= launchChromium(options.programs, options.headed ?? false);
    const awaited = launched;
    const chromium = await awaited;
    if (chromium.connection.isOpen) return chromium;
    if (launched === awaited) launched = undefined;
    await chromium.close();
    return running();
  }

  return {
    async open(target: Target, openOptions: OpenOptions = {}): Promise<Device> {
      return new WebDevice(await openCdpDriver((await running()).connection, target, openOptions));
    },
    async close(): Promise<void> {
      closed = true;
      const chromium = await launched?.catch(() => undefined);
      await chromium?.close();
    },
  };
}
