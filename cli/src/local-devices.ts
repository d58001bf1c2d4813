import type { DeviceProvider } from '@qa-agent/device';
import type { Settings } from '@qa-agent/test-file';
import { createWebDevices } from '@qa-agent/web-device';

/** The devices on this machine. */
export function createLocalDevices(settings: Settings, headed?: boolean): DeviceProvider {
  return createWebDevices({ programs: settings.browser, headed });
}
