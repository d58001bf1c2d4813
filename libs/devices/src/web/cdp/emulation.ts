// Gives a browser context, and each of its tabs, what the target asks for.
import type { Target } from '@qa-agent/proto';
import { hasTouch } from '@qa-agent/screen';
import type { Protocol } from 'devtools-protocol';
import { bypassRulesOf, DeviceLost, type Proxies } from '../../device/index.ts';
import type { Position } from '../page/api.ts';
import { permissionsOf } from '../permissions.ts';
import type { Connection, Session } from './connection.ts';

export function proxyOptions(proxies: Proxies | undefined): Protocol.Target.CreateBrowserContextRequest {
  if (!proxies) return {};
  const servers = (['http', 'https'] as const).flatMap((scheme) =>
    proxies[scheme] ? `${scheme}=${proxies[scheme].url}` : [],
  );
  return { proxyServer: servers.join(';') || 'direct://', proxyBypassList: bypassRulesOf(proxies).join(',') };
}

export function grantPermissions(connection: Connection, browserContextId: string, target: Target): Promise<unknown> {
  // A person's browser lets any page copy, and the headless shell does not.
  const names = new Set(['clipboard-write', ...permissionsOf(target)]);
  const grant = (name: string): Promise<unknown> =>
    connection
      .send('Browser.setPermission', { permission: { name }, setting: 'granted', browserContextId })
      .catch((cause: Error) => {
        if (name !== 'clipboard-write') throw new DeviceLost(`the browser cannot grant ${name} (${cause.message})`);
      });
  return Promise.all([...names].map(grant));
}

export async function emulatedTap(tab: { send: Session }, { x, y }: Position): Promise<void> {
  await Promise.all([
    tab.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] }),
    tab.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
  ]);
}

export function emulate(send: Session, target: Target): Promise<unknown> {
  const { viewportWidth: width, viewportHeight: height, pixelRatio: deviceScaleFactor, locale } = target;
  const { acceptInsecureCerts, timeZone, geolocation, colorScheme } = target;
  return Promise.all([
    send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false }),
    send('Emulation.setFocusEmulationEnabled', { enabled: true }),
    send('Emulation.setLocaleOverride', { locale }),
    send('Emulation.setUserAgentOverride', { userAgent: '', acceptLanguage: locale }),
    acceptInsecureCerts && send('Security.setIgnoreCertificateErrors', { ignore: true }),
    timeZone && send('Emulation.setTimezoneOverride', { timezoneId: timeZone }),
    geolocation &&
      send('Emulation.setGeolocationOverride', {
        latitude: geolocation.latitude,
        longitude: geolocation.longitude,
        accuracy: 10,
      }),
    colorScheme &&
      send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value: colorScheme }] }),
    hasTouch(target) && send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 }),
  ]);
}
