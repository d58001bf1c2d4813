// Reads a fact on the live screen, in the light of the actions that led to it.

import { jsonFields, outcomeOf, parseJson } from '@qa-agent/bugs/traffic';
import { type Fact, FactKind, type FactResult, Grouping, type Screen, Visibility, WriteOutcome } from '@qa-agent/proto';
import {
  containsWords,
  elementAt,
  isWithin,
  maskVarying,
  nearest,
  noticesOn,
  turnedTrue,
  verifyFact,
} from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import type { Lease } from '../lease/lease.ts';
import type { PastAction } from '../lease/past-action.ts';

export interface Reading {
  result: FactResult;
  /** An element that must be scrolled to before it counts. */
  reveal?: string;
}

/** A notice from an earlier press says nothing about a later press of the same control, or one that went wrong. */
function isLeftOver(lease: Lease, screen: Screen, witness: number): boolean {
  const notice = nearest(screen, witness, Grouping.NOTICE);
  const [key] = [...noticesOn(screen)].find(([, index]) => index === notice) ?? [];
  const last = lease.history.at(-1);
  if (!key || !last?.noticesBefore.has(key)) return false;
  const onlyRead = last.effect.requested && last.effect.writes.length === 0;
  const cause = lease.history.findLast(({ noticesBefore }) => !noticesBefore.has(key));
  return last.effect.errors.length > 0 || (cause?.control === last.control && !onlyRead);
}

export function readWritten(lease: Lease, screen: Screen, fact: Fact): Reading {
  const { result, witnesses } = verifyFact(screen, fact);
  if (fact.kind !== FactKind.SHOWS || witnesses.length === 0) return { result };
  const usable = witnesses.filter((at) => !isLeftOver(lease, screen, at)).map((at) => elementAt(screen, at));
  if (usable.length === 0) {
    const errors = lease.history.at(-1)?.effect.errors ?? [];
    const observed = ['it only shows in a notice left from an earlier action', ...errors].join('; ');
    return { result: { ...result, holds: false, unclear: errors.length === 0, observed } };
  }
  if (usable.some(({ visibility }) => visibility === Visibility.IN_VIEW)) return { result };
  const reveal = usable.find(({ visibility }) => visibility !== Visibility.BEHIND_MODAL)?.ref;
  return {
    result: { ...result, holds: false, observed: result.observed || 'it cannot be scrolled into view' },
    reveal,
  };
}

export function readLearned(screen: Screen, fact: Fact, baseline: Screen | undefined): Reading {
  const { result, witnesses } = verifyFact(screen, fact);
  if (!result.holds) {
    const covered = witnesses.map((at) => elementAt(screen, at)).find((one) => one.visibility === Visibility.COVERED);
    return { result, reveal: covered?.ref };
  }
  // A relation says all that its sentence does, whether or not the data happened to fit before the step.
  if (!fact.fresh || fact.relation || (baseline && turnedTrue(baseline, screen, fact))) return { result };
  return { result: { ...result, holds: false, unclear: true, observed: 'it was already so before the step' } };
}

/** A reply that only echoes what was sent, as an optimistic page does too, shows no refusal. */
function isInRefusal(lease: Lease, { span }: PastAction, text: string): boolean {
  return lease.requests.sorted(span).some((one) => {
    if (one.role !== 'write' || outcomeOf(one) !== WriteOutcome.REFUSED) return false;
    const json = parseJson(one.call.reply);
    const said = json === undefined ? [one.call.reply ?? ''] : jsonFields(json).map(({ value }) => value);
    const holdsText = (part: string): boolean => containsWords(part, text);
    return said.some(holdsText) && !one.fields.some(({ value }) => holdsText(value));
  });
}

function hasOtherNumbers(screen: Screen, { text, within }: Fact): boolean {
  const [wanted, place] = [display(text), display(within)];
  const masked = maskVarying(wanted);
  if (!/\p{Nd}/u.test(wanted) || !/[^#\s]/.test(masked)) return false;
  return screen.elements.some(
    (element, at) =>
      /\p{Nd}/u.test(element.text) &&
      maskVarying(element.text).includes(masked) &&
      (!place || isWithin(screen, at, place)),
  );
}

/** Adds what only the final reading needs: since when the fact has held, or what stands in its place. */
export function explained(lease: Lease, screen: Screen, result: FactResult): FactResult {
  const { fact, holds } = result;
  if (!fact) return result;
  const shows = fact.kind === FactKind.SHOWS;
  if (!holds) return { ...result, otherNumbers: shows && hasOtherNumbers(screen, fact) };
  const at = lease.history.findLastIndex(({ before }) => before && turnedTrue(before, screen, fact));
  const cause = lease.history[at];
  const inRefusal = shows && cause !== undefined && isInRefusal(lease, cause, display(fact.text));
  return { ...result, turnedTrueAfter: at + 1, inRefusal };
}
