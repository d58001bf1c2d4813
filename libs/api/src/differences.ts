import { versionOf } from './versions.ts';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const inWords = (key: string): string => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
const shown = (value: unknown): string => (Array.isArray(value) ? value.join(', ') : String(value || '')) || '—';

/** As "deadline seconds: 1800 → 600", one for each value that differs. */
export function differences(before: unknown, after: unknown, name = ''): string[] {
  if (!isFields(before) && !isFields(after))
    return versionOf([before]) === versionOf([after])
      ? []
      : [`${name}: ${before === undefined ? '' : `${shown(before)} → `}${shown(after)}`];
  const [old, now] = [isFields(before) ? before : {}, isFields(after) ? after : {}];
  return Object.keys({ ...old, ...now }).flatMap((key) =>
    differences(old[key], now[key], `${name} ${inWords(key)}`.trim()),
  );
}
