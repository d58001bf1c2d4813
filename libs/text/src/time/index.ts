export const minuteMs = 60_000;
export const hourMs: number = 60 * minuteMs;
export const dayMs: number = 24 * hourMs;

/** By the unit's name in a setting or an option, as in `90s`. */
export const millisecondsIn: Record<string, number> = { ms: 1, s: 1000, m: minuteMs, h: hourMs, d: dayMs };
