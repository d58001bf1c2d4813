import { create } from '@bufbuild/protobuf';
import { type AnalyticsEvent, AnalyticsEventSchema } from '@qa-agent/proto';

const deepest = 8;
const mostProperties = 300;
const longestText = 2000;

export function parseJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** The value at a dotted path. An empty path is the value itself. */
export function at(value: unknown, path: string): unknown {
  if (path === '') return value;
  if (typeof value !== 'object' || value === null) return undefined;
  const own = (key: string): unknown => (Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined);
  const [first = '', ...rest] = path.split('.');
  return own(path) ?? (rest.length > 0 ? at(own(first), rest.join('.')) : undefined);
}

export const listAt = (value: unknown, path: string): unknown[] => [at(value, path) ?? []].flat();

/** No event if `name` is not a text. */
export function toEvents(name: unknown, properties: unknown, id?: unknown): AnalyticsEvent[] {
  if (typeof name !== 'string' || name === '') return [];
  const texts = new Map<string, string>();
  const shape = new Set<string>();
  function add(value: unknown, path: string[], general: string[]): void {
    if (texts.size >= mostProperties || path.length > deepest || value === undefined) return;
    if (typeof value === 'object' && value !== null) {
      for (const [key, inner] of Object.entries(value))
        add(inner, [...path, key], [...general, Array.isArray(value) ? '*' : key]);
    } else if (path.length > 0) {
      texts.set(path.join('.'), String(value).slice(0, longestText));
      shape.add(`${general.join('.')}: ${value === null ? 'null' : typeof value}`);
    }
  }
  add(properties, [], []);
  return [
    create(AnalyticsEventSchema, {
      name: name.slice(0, longestText),
      properties: Object.fromEntries(texts),
      id: typeof id === 'string' || typeof id === 'number' ? String(id) : '',
      shape: [...shape].sort(),
    }),
  ];
}

/** Drops the retries of an event that has an id. */
export function withoutRetries(events: AnalyticsEvent[]): AnalyticsEvent[] {
  const seen = new Set<string>();
  return events.filter(({ id, name }) => {
    const key = JSON.stringify([id, name]);
    return id === '' || (!seen.has(key) && seen.add(key));
  });
}
