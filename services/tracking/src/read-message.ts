import { readPublished } from '@qa-agent/bugs/analytics';
import type { Received } from '@qa-agent/platform/database';

interface Call {
  userId?: unknown;
  anonymousId?: unknown;
  context?: { qaRun?: unknown; device?: { id?: unknown } };
  batch?: unknown;
}

const mostInBatch = 1000;
const isId = (value: unknown): value is string => typeof value === 'string' && value !== '' && value.length <= 200;
// An account that a test made has `${unique}` in its name.
const uniqueIn = (sender: string): string | undefined => /(?<![a-z\d])[urs][a-f\d]{8}(?![a-z\d])/.exec(sender)?.[0];

/** Reads one Segment call, or a batch of them. Throws if it holds no event. */
export function readMessage(payload: string, taggedAs?: string): Received[] {
  const whole: Call | null = JSON.parse(payload);
  const calls: (Call | null)[] = Array.isArray(whole?.batch) ? whole.batch : [whole];
  if (calls.length > mostInBatch) throw new Error(`a batch may hold ${mostInBatch} events`);
  const received = calls.flatMap((call) => {
    const context = { ...whole?.context, ...call?.context };
    const senders = [call?.userId, call?.anonymousId, context.device?.id].filter(isId);
    const runTag = [context.qaRun, taggedAs, ...senders.map(uniqueIn)].find(isId);
    const events = readPublished(JSON.stringify({ ...call, batch: undefined, context: { qaRun: '' } }));
    return events.map(({ event }) => ({ event, runTag, senders }));
  });
  if (received.length === 0) throw new Error('it holds no event');
  return received;
}
