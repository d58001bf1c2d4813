// A target as Playwright's options.
import { type Target, TargetSchema } from '@qa-agent/proto';
import { hasTouch } from '@qa-agent/screen';
import { quoted } from './code.ts';
import { unknownFields } from './known-fields.ts';

export function optionsOf(target: Target): string {
  const { url, viewportWidth: width, viewportHeight: height, locale, timeZone, geolocation, colorScheme } = target;
  const permissions = [...new Set([...target.permissions, ...(geolocation ? ['geolocation'] : [])])];
  const options = {
    baseURL: `process.env.BASE_URL ?? ${quoted(url)}`,
    viewport: `{ width: ${width}, height: ${height} }`,
    locale: quoted(locale),
    deviceScaleFactor: target.pixelRatio > 1 && target.pixelRatio,
    hasTouch: hasTouch(target),
    ignoreHTTPSErrors: target.acceptInsecureCerts,
    timezoneId: timeZone && quoted(timeZone),
    geolocation: geolocation && `{ latitude: ${geolocation.latitude}, longitude: ${geolocation.longitude} }`,
    permissions: permissions.length > 0 && `[${permissions.map(quoted).join(', ')}]`,
    colorScheme: colorScheme && quoted(colorScheme),
  };
  const set = Object.entries(options).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return `{ ${set.join(', ')} }`;
}

/** What a person has to add. Its values may have come from the environment, and must not end up in a file. */
export function unwrittenOf(target: Target): string[] {
  const written = ['url', 'viewportWidth', 'viewportHeight', 'locale', 'pixelRatio', 'touch'] as const;
  const emulated = ['acceptInsecureCerts', 'timeZone', 'geolocation', 'permissions', 'colorScheme'] as const;
  const namedElsewhere = ['headers', 'cookies', 'hotspots', 'account', 'locks', 'mailbox', 'events'] as const;
  const ours = [
    'name',
    'forbiddenControls',
    'forbiddenRoutes',
    'allowedOrigins',
    'build',
    'labels',
    'audit',
    'noVisual',
  ] as const;
  const others = unknownFields(TargetSchema, target, [...written, ...emulated, ...namedElsewhere, ...ours]);
  return [
    ...Object.keys(target.headers).map((name) => `the header ${name}`),
    ...Object.keys(target.cookies).map((name) => `the cookie ${name}`),
    ...others.map((name) => `its ${name}`),
  ];
}
