// Starts a WebDriver session with webdriverio: a local Firefox, or whatever a grid offers.

import type { Target } from '@qa-agent/proto';
import type { Dispatcher } from 'undici';
import { DeviceLost } from '../../device/index.ts';
import { startGeckodriver } from '../driver-process.ts';
import { findFirefox } from '../programs.ts';

export interface WebDriverSession {
  classic: WebdriverIO.Browser;
  /** Set if the browser speaks WebDriver BiDi. */
  socketUrl: string | undefined;
  /** Its files are on this machine. */
  isLocal: boolean;
  end(): Promise<void>;
}

type Endpoint = {
  protocol?: string;
  hostname: string;
  port: number;
  path?: string;
  headers?: Record<string, string>;
  transformRequest?(request: RequestInit): RequestInit;
};

const firefoxPreferences = {
  // A machine with no mouse would tell pages that it cannot hover.
  'ui.primaryPointerCapabilities': 6,
  'ui.allPointerCapabilities': 6,
  // Input does not reach a frame in another process.
  'fission.webContentIsolationStrategy': 0,
  // A PDF is downloaded, as in Chromium.
  'pdfjs.disabled': true,
  'general.smoothScroll': false,
  'browser.sessionhistory.max_total_viewers': 0,
  'dom.ipc.processPrelaunch.enabled': false,
  'browser.download.alwaysOpenPanel': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

// Otherwise loopback passes a proxy by. That is right for the environment's, and wrong for a target's.
const proxyForAll = { 'network.proxy.allow_hijacking_localhost': true, 'network.proxy.failover_direct': false };

async function start(endpoint: Endpoint, asked: Record<string, unknown>): Promise<Omit<WebDriverSession, 'isLocal'>> {
  const { remote } = await import('webdriverio');
  let socketUrl: string | undefined;
  const capabilities = {
    webSocketUrl: true,
    ...asked,
    unhandledPromptBehavior: 'ignore',
    pageLoadStrategy: 'eager',
    // Only keeps webdriverio from overruling `webSocketUrl`.
    'wdio:enforceWebDriverClassic': true,
  } as WebdriverIO.Capabilities;
  // Told of the socket, webdriverio would connect to it by itself, dismiss dialogs and patch every page.
  function transformResponse<Reply extends { body?: unknown }>(reply: Reply): Reply {
    const value = Object(Object(reply.body).value);
    const offer = Object(value.capabilities || value);
    if (typeof offer.webSocketUrl !== 'string') return reply;
    socketUrl ??= offer.webSocketUrl;
    offer.webSocketUrl = undefined;
    return reply;
  }
  // Without connectionRetryCount a failed command is sent again.
  const classic = await remote({
    ...endpoint,
    logLevel: 'silent',
    connectionRetryCount: 0,
    capabilities,
    transformResponse,
  });
  // Ending fails only if the browser is already gone.
  return { classic, socketUrl, end: () => classic.deleteSession().catch(() => undefined) };
}

export const firstLineOf = (cause: unknown): string =>
  String(cause instanceof Error ? cause.message : cause).split('\n', 1)[0] ?? '';

export async function startFirefox(headed: boolean, proxiesAll: boolean): Promise<WebDriverSession> {
  const { binary, driver } = findFirefox();
  if (!binary || !driver)
    throw new DeviceLost(`Firefox cannot start: ${binary ? 'geckodriver' : 'firefox'} is not on PATH`);
  let stop = async (): Promise<void> => undefined;
  try {
    const geckodriver = await startGeckodriver(driver);
    stop = geckodriver.stop;
    const prefs = { ...firefoxPreferences, ...(proxiesAll && proxyForAll) };
    const options = { binary, args: headed ? [] : ['-headless'], prefs };
    const session = await start(
      { hostname: '127.0.0.1', port: geckodriver.port },
      { browserName: 'firefox', 'moz:firefoxOptions': options },
    );
    // Its profile is thrown away, so nothing is gained by waiting for Firefox to quit.
    return { ...session, isLocal: true, end: stop };
  } catch (cause) {
    await stop();
    throw new DeviceLost(`Firefox did not start (${firstLineOf(cause)})`, { cause });
  }
}

/** webdriverio has no option for this, and afterwards assigns a dispatcher of its own, which is ignored. */
const sentBy =
  (dispatcher: Dispatcher) =>
  (request: RequestInit): RequestInit =>
    Object.defineProperty(request, 'dispatcher', { enumerable: true, get: () => dispatcher, set: () => undefined });

export async function startOnGrid(target: Target, dispatcher?: Dispatcher): Promise<WebDriverSession> {
  const { gridUrl, gridCapabilities, browser, acceptInsecureCerts } = target;
  const { protocol, hostname, port, pathname, username, password, origin } = new URL(gridUrl);
  const credentials = Buffer.from(decodeURIComponent(`${username}:${password}`)).toString('base64');
  const endpoint = {
    protocol: protocol.slice(0, -1),
    hostname,
    port: Number(port) || (protocol === 'https:' ? 443 : 80),
    path: pathname,
    ...(dispatcher && { transformRequest: sentBy(dispatcher) }),
    ...(username && { headers: { Authorization: `Basic ${credentials}` } }),
  };
  try {
    const browserName = browser === 'firefox' ? 'firefox' : 'chrome';
    const asked = {
      browserName,
      ...(acceptInsecureCerts && { acceptInsecureCerts }),
      ...JSON.parse(gridCapabilities || '{}'),
    };
    return { ...(await start(endpoint, asked)), isLocal: false };
  } catch (cause) {
    throw new DeviceLost(`the grid at ${origin} gave no browser (${firstLineOf(cause)})`);
  }
}
