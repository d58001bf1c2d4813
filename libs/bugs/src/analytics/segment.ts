import type { AnalyticsEvent } from '@qa-agent/proto';
import { at, listAt, toEvents } from './event.ts';

// Segment's browser library shortens each path to one letter.
const typesByPath: Record<string, string> = { t: 'track', p: 'page', s: 'screen', i: 'identify', g: 'group' };
const path = /\/v1\/(track|page|screen|identify|group|batch|import|[tpsigb])\/?$/;
const types = Object.values(typesByPath);

/** A call other than `track` is named after its type, and its own name is the property `name`. */
export function readSegmentMessage(message: unknown, typeByPath = 'track'): AnalyticsEvent[] {
  const type = at(message, 'type') ?? typeByPath;
  const id = at(message, 'messageId');
  if (type === 'track') return toEvents(at(message, 'event'), at(message, 'properties'), id);
  if (!types.includes(type as string)) return [];
  const properties = at(message, 'properties') ?? at(message, 'traits');
  return toEvents(type, { name: at(message, 'name'), ...(typeof properties === 'object' ? properties : {}) }, id);
}

export const isSegmentUrl = (url: URL): boolean => path.test(url.pathname);

export function readSegment(url: URL, json: unknown): AnalyticsEvent[] {
  const [, ending] = path.exec(url.pathname) ?? [];
  const messages = at(json, 'batch') ? listAt(json, 'batch') : [json];
  const isIdentified = (message: unknown): boolean =>
    ['anonymousId', 'userId', 'messageId'].some((key) => at(message, key) !== undefined);
  return messages.flatMap((message) => {
    // An app's own API may end in /v1/page too, and a proxy for Segment may have any path.
    const isSegment = ending
      ? isIdentified(message) || at(message, 'event') !== undefined
      : isIdentified(message) && at(message, 'type') === 'track';
    return isSegment ? readSegmentMessage(message, typesByPath[ending ?? ''] ?? ending) : [];
  });
}
