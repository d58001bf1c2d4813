import { momentOf } from '@qa-agent/api';
import { BadInput } from '@qa-agent/runner/bad-input';
import { millisecondsIn } from '@qa-agent/text/time';

const intervalPattern = /^([1-9]\d{0,3})([smhd])$/;

export function secondsIn(interval: string, flag: string): number {
  const [, amount, unit = ''] = intervalPattern.exec(interval) ?? [];
  if (!amount) throw new BadInput(`${flag} must be an interval such as 30m, 6h or 1d`);
  return (Number(amount) * (millisecondsIn[unit] ?? 1000)) / 1000;
}

/** As it would be typed, in the largest unit that fits. */
export function intervalOf(seconds: number): string {
  const [unit, ms] = Object.entries(millisecondsIn).findLast(([, ms]) => (seconds * 1000) % ms === 0) ?? ['s', 1000];
  return `${(seconds * 1000) / ms}${unit}`;
}

/** Takes a date, a time, or an interval after `fromMs`. With no offset it is in `timeZone`. */
export function timeOf(text: string, flag: string, fromMs: number = Date.now(), timeZone = 'UTC'): string {
  if (intervalPattern.test(text)) return new Date(fromMs + secondsIn(text, flag) * 1000).toISOString();
  const [, day, time = '00:00', zone] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/i.exec(text) ?? [];
  const moment = new Date(`${day}T${time}${zone?.toUpperCase() ?? 'Z'}`);
  // JavaScript would take 30 February for a day in March.
  if (Number.isNaN(moment.getTime()) || !new Date(day ?? '').toISOString().startsWith(day ?? ''))
    throw new BadInput(`${flag} must be such as 2030-01-31, 2030-01-31T22:00 or 3d`);
  return new Date(zone ? moment : momentOf(moment.getTime(), timeZone)).toISOString();
}
