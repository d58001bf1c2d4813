import { DeviceLost } from '@qa-agent/device';
import { Connection } from '../cdp/connection.ts';
import { startChromedriver } from '../driver-process.ts';
import { type BrowserPrograms, findChromium } from '../programs.ts';

export interface Chromium {
  connection: Connection;
  close(): Promise<void>;
}

const flags = [
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-breakpad',
  '--disable-crash-reporter',
  '--disable-dev-shm-usage',
  '--disable-smooth-scrolling',
  '--disable-background-timer-throttling',
  '--disable-renderer-backgrounding',
  '--disable-back-forward-cache',
  // Keeps frames from other origins in their page's process, where one session reaches them all.
  '--disable-site-isolation-trials',
  // The last six each draw part of the browser's own window with a page, which costs a process for every test.
  '--disable-features=IsolateSandboxedIframes,Translate,AutofillServerCommunication,OptimizationHints,MediaRouter,SpareRendererForSitePerProcess,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI',
];

// A headless browser on a machine with no mouse would tell pages that it cannot hover.
const headlessFlags = [
  '--headless',
  '--disable-gpu',
  '--hide-scrollbars',
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
];

async function launch({ binary, driver }: Partial<BrowserPrograms>, headed: boolean): Promise<Chromium> {
  const [{ remote }, driverProcess] = await Promise.all([
    import('webdriverio'),
    binary && driver && process.platform !== 'win32' ? startChromedriver(driver) : undefined,
  ]);
  try {
    const args = [...flags, ...(headed ? [] : headlessFlags), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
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
        'goog:chromeOptions': { binary, args },
        ...(!driverProcess && { 'wdio:chromedriverOptions': driverOptions }),
      },
    });
    const address = session.capabilities['goog:chromeOptions']?.debuggerAddress ?? '';
    const connection = await Connection.open(Number(address.split(':').at(-1)));
    return {
      connection,
      async close(): Promise<void> {
        await connection.close();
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

export async function launchChromium(named: Partial<BrowserPrograms>, headed: boolean): Promise<Chromium> {
  try {
    return await launch(findChromium(named, headed), headed);
  } catch (cause) {
    const [firstLine] = String(cause instanceof Error ? cause.message : cause).split('\n');
    const advice = headed
      ? '--headed needs a display'
      : 'install Chromium and chromedriver, or name them under browser in qa-agent.yaml';
    throw new DeviceLost(`the browser did not start (${firstLine}); ${advice}`, { cause });
  }
}
