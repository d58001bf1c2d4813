// Reads a length of time, such as "1h 5m" or "2 minutes".

const units: [RegExp, number][] = [
  [/^ms$/, 0.001],
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60],
  [/^(h|hrs?|hours?)$/, 3600],
  [/^(d|days?)$/, 86_400],
  [/^(w|weeks?)$/, 604_800],
];
const longestText = 60;
const span = /(\d+(?:\.\d+)?) ?([a-z]+)/g;

/** "9:05" and "1:02:10", as a player counts. */
export function secondsOnClock(text: string): number | undefined {
  return /^\d+(:[0-5]\d){1,2}$/.test(text)
    ? text.split(':').reduce((sum, part) => sum * 60 + Number(part), 0)
    : undefined;
}

/** Undefined if the text says anything else. */
export function secondsIn(text: string): number | undefined {
  if (text.length > longestText || !/^[\s,]*$/.test(text.replace(span, ''))) return undefined;
  const parts = [...text.matchAll(span)].map(
    ([, amount, unit = '']) => Number(amount) * (units.find(([name]) => name.test(unit))?.[1] ?? Number.NaN),
  );
  const seconds = parts.reduce((sum, part) => sum + part, 0);
  return parts.length > 0 && !Number.isNaN(seconds) ? seconds : undefined;
}
