import type { DeviceProvider } from '@qa-agent/devices';
import { createPhones } from '@qa-agent/devices/phone';
import { createWebDevices } from '@qa-agent/devices/web';
import type { Settings } from '@qa-agent/test-language';

/** The browsers of this machine, and the phones that its settings name. */
export function createLocalDevices(settings: Settings, headed?: boolean): DeviceProvider {
  const browsers = createWebDevices({ programs: settings.browser, headed });
  const phones = createPhones({ credentials: process.env.QA_AGENT_APPIUM_AUTH });
  return {
    open: (target, options) => (target.mobile ? phones : browsers).open(target, options),
    async close(): Promise<void> {
      await Promise.all([browsers.close(), phones.close()]);
    },
  };
}
