import type { Labels, Wanted } from '@qa-agent/platform/database';
import { PhonePlatform, type Target } from '@qa-agent/proto';

export function wantedBy({ mobile, browser, labels }: Target): Wanted {
  const named = Object.fromEntries(Object.entries(labels).map(([name, value]) => [name, [value]]));
  if (!mobile) return { ...named, platform: ['web'], browser: [browser || 'chromium'] };
  const platform = mobile.platform === PhonePlatform.IOS ? 'ios' : 'android';
  return { ...named, platform: [platform], ...(mobile.devices.length > 0 && { udid: mobile.devices }) };
}

/** A browser slot that names no browser starts whichever one is asked for. A device that is not lent has `lent: false`. */
export function fits(labels: Labels, wanted: Wanted): boolean {
  const all: Labels = { lent: 'false', ...labels };
  return Object.entries(wanted).every(([name, values]) =>
    Object.hasOwn(all, name) ? values.includes(all[name] ?? '') : name === 'browser',
  );
}

export function inWords(wanted: Wanted): string {
  return Object.entries(wanted)
    .map(([name, values]) => `${name}=${values.join('|')}`)
    .join(', ');
}
