import type { Target } from '@qa-agent/proto';
import type { Device } from '../../device/index.ts';
import { openBlankContext } from '../cdp/blank-context.ts';
import { Connection } from '../cdp/connection.ts';
import { openCdpDriver } from '../cdp/driver.ts';
import { WebDevice } from '../web-device.ts';
import type { BorrowedTabs } from './borrowed-tabs.ts';

export { mockedPhrase } from '../cdp/interception.ts';
export { type BorrowedTab, BorrowedTabs } from './borrowed-tabs.ts';

const patienceMs = 30_000;

/** Closing it closes no tab. */
export async function openBorrowedDevice(tabs: BorrowedTabs, target: Target): Promise<Device> {
  const connection = await Connection.open(tabs);
  const driver = await openCdpDriver((proxy) => openBlankContext(connection, proxy), target, {}, patienceMs);
  // Answered once the tab is being watched, so that the owner's first page is seen from its start.
  await driver.call([], 'loadedDocument');
  return new WebDevice(driver, target.locale);
}
