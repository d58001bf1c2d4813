import type { Target } from '@qa-agent/proto';
import { hasTouch } from '@qa-agent/screen';

/** Further entries for `test.use`, each with a comma before it. */
export function browserOptions(target: Target): string {
  const { acceptInsecureCerts, timeZone, geolocation, colorScheme } = target;
  const permissions = [...new Set([...target.permissions, ...(geolocation ? ['geolocation'] : [])])];
  const options = {
    ignoreHTTPSErrors: acceptInsecureCerts,
    timezoneId: timeZone,
    geolocation: geolocation && { latitude: geolocation.latitude, longitude: geolocation.longitude },
    permissions: permissions.length > 0 && permissions,
    colorScheme,
    hasTouch: hasTouch(target),
  };
  return Object.entries(options)
    .map(([name, value]) => (value ? `, ${name}: ${JSON.stringify(value)}` : ''))
    .join('');
}
