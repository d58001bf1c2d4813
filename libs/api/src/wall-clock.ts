// Times as the clocks of a zone show them, each given as the moment at which UTC's show the same.
const dayMs = 86_400_000;

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export function wallClockMs(atMs: number, timeZone: string): number {
  const zone = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }).format(atMs);
  const [, sign = '+', hours = '0', minutes = '0'] = /GMT([+-])(\d\d):(\d\d)/.exec(zone) ?? [];
  return atMs + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** Of a time that the clocks show twice, the first. One that they skip comes as much later as they jump. */
export function momentOf(wallMs: number, timeZone: string): number {
  const [before = 0, after = 0] = [wallMs - dayMs, wallMs + dayMs].map(
    (nearMs) => wallMs - (wallClockMs(nearMs, timeZone) - nearMs),
  );
  return [before, after].find((atMs) => wallClockMs(atMs, timeZone) === wallMs) ?? before;
}
