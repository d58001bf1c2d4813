// The keys of a target that set its browser up.
import { unescape as unescapeText } from 'node:querystring';
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { Target, TargetSchema } from '@qa-agent/proto';
import { flag, list, oneOf, type Section, words } from './fields.ts';

const proxyUrl = /^(?:(https?|socks5):\/\/)?(?:([^:]*)(?::(?!\/\/)(.*))?@)?(\[[\da-f:]+\]|[\w.-]+)(:\d{1,5})?\/?$/i;

const proxy = words.transform((value, context) => {
  if (value.toLowerCase() === 'none') return 'none';
  const [, scheme = 'http', user, password = '', host, port = ''] = proxyUrl.exec(value) ?? [];
  if (!host || !URL.canParse(`http://${host}${port}`))
    context.addIssue('must be "none", or a URL such as http://proxy.example.com:3128 or socks5://127.0.0.1:1080');
  else if (user && /^socks/i.test(scheme)) context.addIssue('takes no password for SOCKS, as browsers send none');
  const encoded = (part: string): string =>
    part.includes('${secret.') ? part : encodeURIComponent(unescapeText(part));
  return `${scheme.toLowerCase()}://${user ? `${encoded(user)}:${encoded(password)}@` : ''}${host}${port}`;
});

const timeZone = words.transform((value, context) => {
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: value }).resolvedOptions().timeZone;
    // Only its letter case is corrected: the name that is looked up may be an older one.
    if (/^[a-z]/i.test(known)) return known.toLowerCase() === value.toLowerCase() ? known : value;
  } catch {
    // Reported below.
  }
  context.addIssue('must be the name of a time zone, such as Europe/Oslo or UTC');
  return value;
});

const geolocation = words.transform((value, context) => {
  const [, north, east] =
    /^([+-]?\d+(?:\.\d+)?)(?:\s*[,;]\s*|\s+)([+-]?\d+(?:\.\d+)?)$/.exec(value.replaceAll('−', '-')) ?? [];
  const [latitude, longitude] = [Number(north), Number(east)];
  if (!(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180))
    context.addIssue('must be a latitude from -90 to 90 and a longitude from -180 to 180, such as "59.9, 10.7"');
  return { latitude, longitude };
});

const permissions = [
  'camera',
  'clipboard-read',
  'clipboard-write',
  'geolocation',
  'microphone',
  'midi',
  'notifications',
  'persistent-storage',
] as const;

export const browserFields = {
  'accept-insecure-certs': flag.optional().describe('Opens sites whose certificate is self-signed or expired.'),
  proxy: proxy.optional().describe('A URL, or "none". By default, that of HTTP_PROXY and HTTPS_PROXY.'),
  'proxy-bypass': list(words).optional().describe('Hosts that are reached without the proxy, with their subdomains.'),
  'time-zone': timeZone.optional().describe('Such as Europe/Oslo.'),
  geolocation: geolocation.optional().describe('Latitude and longitude, such as "59.9, 10.7".'),
  permissions: list(oneOf(permissions)).optional().describe('Granted without asking.'),
  'color-scheme': oneOf(['light', 'dark']).optional(),
  touch: flag.optional().describe('A touch screen. By default, on for a phone-sized viewport.'),
};

type BrowserFields = Section<typeof browserFields>;

export const browserKeysIn = (fields: BrowserFields): string[] =>
  Object.entries(fields).flatMap(([key, value]) => (key in browserFields && value !== undefined ? key : []));

export function browserTargetOf(fields: BrowserFields): Omit<MessageInitShape<typeof TargetSchema>, '$typeName'> {
  return {
    acceptInsecureCerts: fields['accept-insecure-certs'],
    proxy: fields.proxy,
    proxyBypass: fields['proxy-bypass'],
    timeZone: fields['time-zone'],
    geolocation: fields.geolocation,
    permissions: fields.permissions,
    colorScheme: fields['color-scheme'],
    touch: fields.touch,
  };
}

/** Targets are stored with each run, so a proxy's password that is written out gives way to a secret's name. */
export function takeProxyPasswords(targets: Iterable<Target>): Map<string, string> {
  const secrets = new Map<string, string>();
  for (const target of targets) {
    target.proxy = target.proxy.replace(/^(\w+:\/\/[^:]*:)(.+)@/, (whole: string, start: string, password: string) => {
      if (password.includes('${secret.')) return whole;
      const name = `QA_AGENT_PROXY_PASSWORD_${secrets.size + 1}`;
      secrets.set(name, decodeURIComponent(password));
      return `${start}\${secret.${name}}@`;
    });
  }
  return secrets;
}
