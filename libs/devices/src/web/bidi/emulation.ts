// What a target asks of its browser, as far as WebDriver BiDi can give it.
import type { Target } from '@qa-agent/proto';
import { bypassRulesOf, DeviceLost, proxiesOf } from '../../device/index.ts';
import { permissionsOf } from '../permissions.ts';
import type { BidiSocket } from './socket.ts';

const onlyInChromium = (what: string): DeviceLost =>
  new DeviceLost(`the target's ${what} works only in a local Chromium, and not in Firefox or on a grid`);

/** The environment's proxy is left to the browser, which may be on another machine. */
function proxyOf(target: Target): object | undefined {
  const proxies = proxiesOf(target, {});
  if (!proxies) return undefined;
  if (!proxies.http) return { proxyType: 'direct' };
  if (proxies.http.username) throw onlyInChromium('proxy with a password');
  const { protocol, host } = new URL(proxies.http.url);
  if (protocol === 'https:') throw onlyInChromium('HTTPS proxy');
  const servers = protocol === 'http:' ? { httpProxy: host, sslProxy: host } : { socksProxy: host, socksVersion: 5 };
  return { proxyType: 'manual', ...servers, noProxy: bypassRulesOf({ ...proxies, takesLoopback: false }) };
}

export function userContextOptions(target: Target): object {
  if (target.colorScheme === 'dark') throw onlyInChromium('color-scheme');
  if (target.touch) throw onlyInChromium('touch');
  return { acceptInsecureCerts: target.acceptInsecureCerts || undefined, proxy: proxyOf(target) };
}

export function emulate(socket: BidiSocket, userContext: string, target: Target): Promise<unknown> {
  const { timeZone, geolocation, url, allowedOrigins } = target;
  const userContexts = [userContext];
  const origins = [url, ...allowedOrigins].filter((one) => /^https?:\/\/[^*]/.test(one) && URL.canParse(one));
  const grants = origins.flatMap((origin) =>
    permissionsOf(target).map((name) => ({ descriptor: { name }, origin: new URL(origin).origin, userContext })),
  );
  return Promise.all([
    timeZone && socket.send('emulation.setTimezoneOverride', { timezone: timeZone, userContexts }),
    geolocation &&
      socket.send('emulation.setGeolocationOverride', {
        coordinates: { latitude: geolocation.latitude, longitude: geolocation.longitude },
        userContexts,
      }),
    ...grants.map((grant) => socket.send('permissions.setPermission', { ...grant, state: 'granted' })),
  ]);
}
