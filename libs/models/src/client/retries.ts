import type { Failure } from './failure.ts';

const MAX_RETRIES = 4;
const FIRST_WAIT_MS = 500;
// Long enough for a per-minute rate limit to clear.
const MAX_TOTAL_WAIT_MS = 90_000;
// OpenAI's spent credit, and Gemini's daily quota, which still comes with a wait of seconds.
const LASTING_LIMIT = /insufficient_quota|"quotaId\\?":\s*\\?"[^"]*PerDay/;
const DROPPED_CONNECTION = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

/** How long to wait before sending again, given the waits so far; undefined when it is time to give up. */
export function chooseWait(failure: Failure, earlierWaits: number[]): number | undefined {
  // A server may close an idle connection just as we reuse it.
  if (failure.kind === 'connection') {
    return DROPPED_CONNECTION.includes(failure.cause) && earlierWaits.length === 0 ? 0 : undefined;
  }
  if (failure.kind !== 'status' || earlierWaits.length >= MAX_RETRIES) return undefined;
  const mayPass = [408, 429].includes(failure.status) || failure.status >= 500;
  if (!mayPass || LASTING_LIMIT.test(failure.body)) return undefined;

  const wait = failure.retryAfterMs ?? FIRST_WAIT_MS * 2 ** earlierWaits.length;
  return earlierWaits.reduce((sum, earlier) => sum + earlier, wait) <= MAX_TOTAL_WAIT_MS ? wait : undefined;
}

/** Google gives the wait in the body, which a gateway may pass on as a string inside its own. */
export function readRetryDelay(body: string): number | undefined {
  const [, seconds] = /"retryDelay\\?":\s*\\?"(\d+(?:\.\d+)?)s/.exec(body) ?? [];
  // It rounds down, so "0s" is too soon.
  return seconds === undefined ? undefined : Math.floor(Number(seconds) + 1) * 1000;
}

export function readRetryAfter(headers: Headers, now: number = Date.now()): number | undefined {
  const text = headers.get('retry-after') ?? '';
  const readings = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    text ? Number(text) * 1000 : Number.NaN,
    Date.parse(text) - now,
  ];
  const ms = readings.find(Number.isFinite);
  return ms === undefined ? undefined : Math.max(0, ms);
}
