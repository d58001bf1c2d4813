import { type ActionRecord, type PathAction, type Screen, Source } from '@qa-agent/proto';
import { resolve, wantedFor } from '../find/resolve.ts';
import { soughtByAction } from '../language/sought.ts';
import type { Lease } from '../lease/lease.ts';
import { performOne } from './perform-one.ts';

// An exact optional step has no memory to say whether its interruption comes late.
export const optionalWaitMs = 1000;

/** Returns a function that dismisses one of the interruptions, each at most once, and adds what it did to `records`. */
export function dismisser(
  lease: Lease,
  interruptions: PathAction[],
  id: string,
  records: ActionRecord[],
  signal: AbortSignal,
): (screen: Screen) => Promise<boolean> {
  const untried = new Set(interruptions);
  return async (screen) => {
    for (const interruption of untried) {
      const { kind, element } = interruption.action ?? {};
      if (!kind || !element || resolve(lease, screen, wantedFor(kind, element)).index === undefined) continue;
      untried.delete(interruption);
      const source = element.signature ? Source.MEMORY : Source.EXACT;
      const order = { id: `${id}/interruption-${interruptions.indexOf(interruption)}`, source, variableValues: [] };
      const outer = lease.language?.sought;
      lease.seek(() => soughtByAction(outer?.batchId ?? id, interruption));
      const { record } = await performOne(lease, interruption, order, { timeoutMs: optionalWaitMs, signal });
      if (outer) lease.seek(() => outer);
      if (record) records.push(record);
      return true;
    }
    return false;
  };
}
