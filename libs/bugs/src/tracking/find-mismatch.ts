import { runInNewContext } from 'node:vm';
import { create } from '@bufbuild/protobuf';
import {
  type AnalyticsEvent,
  type EventMismatch,
  EventMismatchSchema,
  type ExpectedEvent,
  type PropertyRule,
} from '@qa-agent/proto';

const mostShown = 12;
const longestMatchMs = 1000;

/** In a context of its own, since only that can stop a pattern that backtracks without end. */
function matches(pattern: string, value: string): boolean {
  try {
    const expression = new RegExp(`^(?:${pattern})$`, 'u');
    return runInNewContext('expression.test(value)', { expression, value }, { timeout: longestMatchMs });
  } catch {
    throw new Error(`the pattern ${JSON.stringify(pattern)} is not valid, or takes too long to match`);
  }
}

const propertyOf = ({ properties }: AnalyticsEvent, path: string): string | undefined =>
  Object.hasOwn(properties, path) ? properties[path] : undefined;

function obeys(event: AnalyticsEvent, { path, rule }: PropertyRule): boolean {
  const value = propertyOf(event, path);
  if (rule.case === 'present') {
    const isThere = value !== undefined || Object.keys(event.properties).some((key) => key.startsWith(`${path}.`));
    return isThere === rule.value;
  }
  return value !== undefined && (rule.case === 'matches' ? matches(rule.value, value) : value === rule.value);
}

export const timesInWords = (count: number): string => ['never', 'once', 'twice'][count] ?? `${count} times`;
const withDetails = (name: string, details: string[]): string =>
  details.length > 0 ? `${name} (${details.join(', ')})` : name;

function expectedInWords({ name, properties, count }: ExpectedEvent): string {
  const rules = properties.map(({ path, rule }) => {
    if (rule.case === 'present') return `${path} ${rule.value ? 'present' : 'absent'}`;
    return `${path} ${rule.case === 'matches' ? 'matching' : '='} ${JSON.stringify(rule.value)}`;
  });
  return `${withDetails(name, rules)}${count === undefined ? '' : ` ${timesInWords(count)}`}`;
}

/** With the properties that the check asks about. */
function receivedInWords(events: AnalyticsEvent[], { name, properties }: ExpectedEvent): string {
  const words = events.slice(-mostShown).map((event) => {
    const details = (event.name === name ? properties : []).map(({ path }) => {
      const value = propertyOf(event, path);
      return value === undefined ? `no ${path}` : `${path} = ${JSON.stringify(value.slice(0, 100))}`;
    });
    return withDetails(event.name, details);
  });
  const earlier = events.length > mostShown ? [`${events.length - mostShown} earlier events`] : [];
  return [...earlier, ...words].join(', ') || 'no events';
}

/** The first expectation that the events do not meet. Each event serves one expectation only. */
export function findMismatch(expectations: ExpectedEvent[], events: AnalyticsEvent[]): EventMismatch | undefined {
  let reached = -1;
  for (const wanted of expectations) {
    const namesakes = events.filter(({ name }) => name === wanted.name);
    const fitting = events.flatMap((event, position) =>
      event.name === wanted.name && wanted.properties.every((rule) => obeys(event, rule)) ? [position] : [],
    );
    const mismatch = (problem: string, shown: AnalyticsEvent[], expected = expectedInWords(wanted)): EventMismatch =>
      create(EventMismatchSchema, { event: wanted.name, problem, expected, received: receivedInWords(shown, wanted) });

    if (fitting.length > (wanted.count ?? Infinity)) return mismatch('too-many', namesakes);
    if (wanted.count === 0) continue;
    if (namesakes.length === 0) return mismatch('missing', events);
    if (fitting.length === 0) return mismatch('different', namesakes);
    if (fitting.length < (wanted.count ?? 1)) return mismatch('too-few', namesakes);
    const next = fitting.find((position) => position > reached);
    if (next === undefined) {
      const order = expectations.filter(({ count }) => count !== 0).map(expectedInWords);
      return mismatch('out-of-order', events, order.join(', then '));
    }
    reached = next;
  }
  return undefined;
}
