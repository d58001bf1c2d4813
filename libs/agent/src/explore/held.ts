// What the app is told of a request that is kept from its server, and what can be blamed on it after that.
import { BugKind, type LoggedCall, type Logs, type Suspect } from '@qa-agent/proto';

/** It is told the truth, that nothing was saved. A POST may be a plain form's, whose page only "no content" leaves in place. */
export const isRefused = (method: string): boolean => method !== 'POST';
export const heldStatusOf = (method: string): number => (isRefused(method) ? 503 : 204);

/** How a replay under the holds has ended. */
export interface Ending {
  logs: Logs;
  /** A start's own steps come before this, and write for real. */
  heldSinceMs: number;
  /** Its last action asked something of the server. */
  requested: boolean;
}

const general = (text: string): string => text.replace(/[\da-f-]*\d[\da-f-]*/gi, '0');
const heldIn = ({ logs, heldSinceMs }: Ending, methods: string[]): LoggedCall[] =>
  logs.calls.filter(
    ({ kind, method, status, startedAtMs }) =>
      kind === 'data' && methods.includes(method) && (startedAtMs >= heldSinceMs || status === heldStatusOf(method)),
  );

/**
 * Whether a replay has shown a suspect with no help from the holds. Either nothing was held back, or a control that
 * asked nothing of the server threw on a page that knew its saves had failed. Those failures alone must not throw it,
 * which `withoutLast` shows: the same replay, with the control only pointed at.
 */
export async function owesNothingToHolds(
  { kind }: Pick<Suspect, 'kind'>,
  shown: Ending,
  methods: string[],
  withoutLast: () => Promise<Ending | undefined>,
): Promise<boolean> {
  const held = heldIn(shown, methods);
  if (held.length === 0) return true;
  const { uncaughtErrors, recentErrors } = shown.logs;
  const thrown = uncaughtErrors.slice(uncaughtErrors.length - recentErrors).map(general);
  if (kind !== BugKind.UNCAUGHT_EXCEPTION || shown.requested || thrown.length === 0) return false;
  const other = held.every(({ method }) => isRefused(method)) ? await withoutLast() : undefined;
  if (!other) return false;
  const failedThere = new Set(heldIn(other, methods).map(({ url }) => general(url)));
  return (
    held.every(({ url }) => failedThere.has(general(url))) &&
    !other.logs.uncaughtErrors.some((error) => thrown.includes(general(error)))
  );
}
