// webdriverio downloads whichever of the browser and its driver is missing.
import { Connection } from '../cdp/connection.ts';
import { overSocket } from '../cdp/transport.ts';
import { startChromedriver } from '../driver-process.ts';
import type { BrowserPrograms } from '../programs.ts';
import type { Chromium } from './chromium.ts';
import { preferences } from './preferences.ts';

export async function startThroughDriver(
  { binary, driver }: Partial<BrowserPrograms>,
  args: string[],
): Promise<Chromium> {
  const [{ remote }, driverProcess] = await Promise.all([
    import('webdriverio'),
    binary && driver && process.platform !== 'win32' ? startChromedriver(driver) : undefined,
  ]);
  try {
    // Otherwise a driver that webdriverio starts is open to the network.
    const driverOptions = { binary: driver, allowedIps: [], allowedOrigins: [] };
    const session = await remote({
      logLevel: 'silent',
      // Otherwise a failed command is sent again.
      connectionRetryCount: 0,
      ...(driverProcess && { hostname: '127.0.0.1', port: driverProcess.port }),
      capabilities: {
        browserName: 'chrome',
        unhandledPromptBehavior: 'ignore',
        'wdio:enforceWebDriverClassic': true,
        'goog:chromeOptions': { binary, args, prefs: preferences },
        ...(!driverProcess && { 'wdio:chromedriverOptions': driverOptions }),
      },
    });
    const address = session.capabilities['goog:chromeOptions']?.debuggerAddress ?? '';
    const connection = await Connection.open(await overSocket(Number(address.split(':').at(-1))));
    return {
      connection,
      async close(): Promise<void> {
        connection.close();
        // Fails only if the browser is already gone.
        await session.deleteSession().catch(() => undefined);
        await driverProcess?.stop();
      },
    };
  } catch (error) {
    await driverProcess?.stop();
    throw error;
  }
}
