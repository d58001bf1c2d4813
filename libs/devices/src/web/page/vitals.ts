// Read from the browser's own buffers when asked, so that nothing has to listen while the page runs.

interface Timed extends PerformanceEntry {
  value: number;
  hadRecentInput: boolean;
  interactionId: number;
}

/** Undefined where the browser does not measure it. */
function buffered(type: string): Timed[] | undefined {
  if (!PerformanceObserver.supportedEntryTypes.includes(type)) return undefined;
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type, buffered: true });
  const entries = observer.takeRecords() as Timed[];
  observer.disconnect();
  return entries;
}

/** The worst burst of shifts: under a second apart, and five seconds long at most. */
function cumulativeShift(shifts: Timed[]): number {
  let [worst, sum, firstAtMs, lastAtMs] = [0, 0, -Infinity, -Infinity];
  for (const { value, startTime } of shifts.filter(({ hadRecentInput }) => !hadRecentInput)) {
    if (startTime - lastAtMs >= 1000 || startTime - firstAtMs >= 5000) [sum, firstAtMs] = [0, startTime];
    sum += value;
    lastAtMs = startTime;
    worst = Math.max(worst, sum);
  }
  return worst;
}

export function readVitals(): { vitals: Record<string, number>; loadedPath: string } {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const [shifts, events] = [buffered('layout-shift'), buffered('event')];
  const measured = {
    TTFB: load?.responseStart,
    FCP: performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    LCP: buffered('largest-contentful-paint')?.at(-1)?.startTime,
    CLS: shifts && cumulativeShift(shifts),
    // The buffer keeps only interactions of 104 ms or more, so zero means that all were quicker.
    INP: events && Math.max(0, ...events.filter((event) => event.interactionId).map((event) => event.duration)),
  };
  const known = Object.entries(measured).filter((entry): entry is [string, number] => entry[1] !== undefined);
  return { vitals: Object.fromEntries(known), loadedPath: new URL(load?.name || location.href).pathname };
}
