import type { AnalyticsEvent, EventFormat } from '@qa-agent/proto';
import { at, listAt, parseJson, toEvents } from './event.ts';
import { isGa4Url, readGa4 } from './ga4.ts';
import { isSegmentUrl, readSegment, readSegmentMessage } from './segment.ts';
import { isSnowplowUrl, readSnowplow } from './snowplow.ts';

function readCustom(format: EventFormat, url: URL, body: string, json: unknown): AnalyticsEvent[] {
  const fields = [...url.searchParams, ...new URLSearchParams(body)];
  const data = json ?? Object.fromEntries(fields.map(([key, value]) => [key, parseJson(value) ?? value]));
  return listAt(data, format.list).flatMap((item) =>
    toEvents(at(item, format.name), at(item, format.properties), format.id && at(item, format.id)),
  );
}

/** The events in one request, whatever host it goes to. */
export function readRequest(address: string, body: string, formats: EventFormat[]): AnalyticsEvent[] {
  if (!URL.canParse(address)) return [];
  const [url, json] = [new URL(address), parseJson(body)];
  const custom = formats.find((format) => address.includes(format.url));
  if (custom) return readCustom(custom, url, body, json);
  return [...readSegment(url, json), ...readGa4(url, body, json), ...readSnowplow(url, json)];
}

/** Whether the address alone marks a request as analytics. */
export function isCollector(address: string, formats: EventFormat[]): boolean {
  if (formats.some((format) => address.includes(format.url))) return true;
  return URL.canParse(address) && [isSegmentUrl, isGa4Url, isSnowplowUrl].some((test) => test(new URL(address)));
}

export interface PublishedEvent {
  /** The `${unique}` of the attempt that caused it. */
  runTag: string;
  event: AnalyticsEvent;
}

/** Reads a NATS message: one Segment call or a batch, with the tag in `context.qaRun`. Untagged events are dropped. */
export function readPublished(payload: string): PublishedEvent[] {
  const json = parseJson(payload);
  return (at(json, 'batch') ? listAt(json, 'batch') : [json]).flatMap((message) => {
    const runTag = at(message, 'context.qaRun') ?? at(json, 'context.qaRun');
    return typeof runTag === 'string' ? readSegmentMessage(message).map((event) => ({ runTag, event })) : [];
  });
}
