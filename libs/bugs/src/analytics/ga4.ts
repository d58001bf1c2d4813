import type { AnalyticsEvent } from '@qa-agent/proto';
import { at, listAt, toEvents } from './event.ts';

const pageFields: Record<string, string> = { dl: 'page_location', dt: 'page_title', cu: 'currency' };

function readHit(fields: URLSearchParams): AnalyticsEvent[] {
  const properties = [...fields].flatMap(([key, value]): [string, unknown][] => {
    if (key.startsWith('ep.')) return [[key.slice(3), value]];
    if (key.startsWith('epn.')) return [[key.slice(4), Number(value)]];
    return Object.hasOwn(pageFields, key) ? [[pageFields[key] ?? key, value]] : [];
  });
  return toEvents(fields.getAll('en').at(-1), Object.fromEntries(properties));
}

export const isGa4Url = ({ pathname, searchParams }: URL): boolean =>
  /\/(g|mp)\/collect$/.test(pathname) ||
  searchParams.has('measurement_id') ||
  (searchParams.get('tid') ?? '').startsWith('G-');

/** Reads the Measurement Protocol, and the browser's own format: shared fields in the query, then one event a line. */
export function readGa4(url: URL, body: string, json: unknown): AnalyticsEvent[] {
  if (!isGa4Url(url)) return [];
  if (json) return listAt(json, 'events').flatMap((event) => toEvents(at(event, 'name'), at(event, 'params')));
  const lines = body.split(/\r?\n/).filter(Boolean);
  return (lines.length > 0 ? lines : ['']).flatMap((line) =>
    readHit(new URLSearchParams([...url.searchParams, ...new URLSearchParams(line)])),
  );
}
