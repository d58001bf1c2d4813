// What the app is told of a request that is kept from its server, and what can be blamed on it after that.
import { BugKind, type LoggedCall, type Logs, Noise, type Suspect } from '@qa-agent/proto';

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

const lastThrown = ({ logs: { uncaughtErrors, recentErrors } }: Ending): string[] =>
  uncaughtErrors.slice(uncaughtErrors.length - recentErrors).map(general);

/** The app got a reply of ours for its server's. It may have stored that, so a later page is not free of it. */
export const metHolds = (ending: Omit<Ending, 'requested'>, methods: string[]): boolean =>
  ending.logs.calls.some(
    ({ kind, method, status, startedAtMs, noise }) =>
      kind === 'data' &&
      methods.includes(method) &&
      status === heldStatusOf(method) &&
      startedAtMs >= ending.heldSinceMs &&
      ![Noise.THIRD_PARTY, Noise.TELEMETRY].includes(noise),
  );

/** The same replay with one thing changed. Each answers with nothing unless it got to its last step. */
export interface Variations {
  /** The control is only pointed at. */
  withoutLast(): Promise<Ending | undefined>;
  /** The saves are still held back, and answered as if they had worked. */
  withSavesAccepted(): Promise<Ending | undefined>;
}

/**
 * Whether a replay has shown a suspect with no help from the holds. Either nothing was held back, or a control that
 * asked nothing of the server threw on a page that knew its saves had failed. Those failures alone must not throw it,
 * and it must not change with the reply, as it does where the control only lacks what a save would have brought.
 */
export async function owesNothingToHolds(
  { kind }: Pick<Suspect, 'kind'>,
  shown: Ending,
  methods: string[],
  { withoutLast, withSavesAccepted }: Variations,
): Promise<boolean> {
  const held = heldIn(shown, methods);
  if (held.length === 0) return true;
  const thrown = lastThrown(shown);
  if (kind !== BugKind.UNCAUGHT_EXCEPTION || shown.requested || thrown.length === 0) return false;
  const other = held.every(({ method }) => isRefused(method)) ? await withoutLast() : undefined;
  if (!other) return false;
  const failedThere = new Set(heldIn(other, methods).map(({ url }) => general(url)));
  if (!held.every(({ url }) => failedThere.has(general(url)))) return false;
  if (other.logs.uncaughtErrors.some((error) => thrown.includes(general(error)))) return false;
  // An empty success breaks some apps before they get there, which says nothing of the control.
  const accepted = await withSavesAccepted();
  return !accepted || lastThrown(accepted).some((error) => thrown.includes(error));
}
