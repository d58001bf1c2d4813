// What one piece of evidence says.
import type { BugKind, FactResult, Miss, ScreenRef } from '@qa-agent/proto';
import type { Details } from './evidence.ts';

export interface Suspicion {
  kind: BugKind;
  signature: string;
  title: string;
  expected: string;
  observed: string;
  actionId?: string;
  mayBeOutage?: boolean;
}

export interface Finding {
  /** A `doubt` stands in the way of a pass until other evidence clears it. A `gap` does so for good. */
  weight: 'proof' | 'cleared' | 'doubt' | 'gap' | 'failure';
  text: string;
  details?: Details;
  /** For a gap: the steps after it can still tell something, so they run. */
  goesOn?: boolean;
  /** For a doubt, which says what can clear it. */
  about?: {
    topic: 'texts' | 'nothing' | 'route' | 'write' | 'refusal' | 'page' | 'label';
    action: number;
    operation?: string;
  };
  /** For a doubt: only a check of this very action, or of a value that the test entered, can clear it. */
  isGrave?: boolean;
  /** It blames the app, if a replay shows it again. */
  suspicion?: Suspicion;
}

export const acceptHint = 'If that is meant, run with --accept';

export const proof = (text: string): Finding => ({ weight: 'proof', text });

export function detailsOfMiss(step: string, { reason, message, screen }: Miss): Details {
  return { expected: step, observed: message, screen, missReason: reason };
}

export function detailsOfFacts(
  facts: FactResult[],
  screen: ScreenRef | undefined,
): Details & { expected: string; observed: string } {
  const unmet = facts.filter(({ holds }) => !holds);
  if (unmet.length === 0)
    return { expected: 'the same screen as when it last passed', observed: 'the screen differs', screen };
  return {
    expected: unmet.map(({ expected }) => expected).join('; '),
    observed: unmet.map(({ observed }) => observed).join('; '),
    screen,
  };
}

export function unmetInWords({ expected, observed }: Details): string {
  return `expected ${expected}, but ${observed}`;
}
