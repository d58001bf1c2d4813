// Which failures are the app's.
import { WriteOutcome } from '@qa-agent/proto';
import type { Sorted } from './operations.ts';
import { hasFailed, outcomeOf } from './writes.ts';

/** A gateway, a rate limit or the network stopped it, which a healthy app can suffer too. Zero is no answer. */
export const isOutage = (status: number): boolean => [0, 429, 502, 503, 504].includes(status);

/** Undefined unless it failed for good, and is no noise. A read that is refused, as a 404 is, often means "none". */
export function errorInWords(one: Sorted): string | undefined {
  const outcome = outcomeOf(one);
  if (one.noise || one.unknownSite || !hasFailed(outcome) || (one.role !== 'write' && outcome === WriteOutcome.REFUSED))
    return undefined;
  const status = one.status ?? one.call.status;
  return `${one.name} gave ${status && status < 400 ? 'an error' : (status ?? one.call.failure)}`;
}
