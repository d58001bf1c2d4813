// Lines up the writes that an action sent with those of its contract.
import type { CarriedValue, Write } from '@qa-agent/proto';
import { fitsPattern, misfits } from './patterns.ts';
import { holdsValue, pathField } from './values.ts';

export interface Pairing {
  /** One for each write of the contract. `sent` is unset where it was not sent. */
  pairs: { usual: Write; sent?: Write; lostValue?: string }[];
  /** Those that the contract does not have. */
  others: Write[];
}

/** A value may have moved to a field of another name, but may not have left one that is still there. */
function lostValueOf(usual: Write, sent: Write): string | undefined {
  const isIn = (now: CarriedValue, before: CarriedValue): boolean =>
    now.value === before.value &&
    now.field === before.field &&
    (!before.whole || (now.whole && (before.respelled || !now.respelled)));
  return usual.values.find(({ value }) => {
    const places = usual.values.filter((one) => one.value === value);
    // Where a field held just the value, another that only mentions it, such as a page's address, will not do.
    const telling = places.some(({ whole }) => whole) ? places.filter(({ whole }) => whole) : places;
    if (telling.some((before) => sent.values.some((now) => isIn(now, before)))) return false;
    if (telling.some(({ field }) => sent.fields.includes(field))) return true;
    const isHidden = sent.bodyUnseen && telling.some(({ field }) => field !== pathField);
    return !isHidden && !sent.values.some((now) => now.value === value);
  })?.value;
}

/** The same operation on another thing, as when order 1003 is cancelled for order 1002. */
function isMisaimed(usual: Write, sent: Write): boolean {
  const named = usual.values.filter(({ field }) => field === pathField);
  const isNamed = (part: string): boolean => named.some(({ value }) => holdsValue(part, value));
  return named.length > 0 && misfits(usual.operation, sent.operation)?.every(isNamed) === true;
}

/** Both are in the form that is shown, with no templates. */
export function pairWrites(contract: Write[], writes: Write[]): Pairing {
  const others = new Set(writes);
  const claim = (fits: (sent: Write) => boolean): Write | undefined => {
    const found = [...others].find(fits);
    if (found) others.delete(found);
    return found;
  };
  const same = contract.map((usual) => claim(({ operation }) => operation === usual.operation));
  const fitting = contract.map(
    (usual, at) => same[at] ?? claim((sent) => fitsPattern(usual.operation, sent.operation)),
  );
  const pairs = contract.map((usual, at) => {
    const sent = fitting[at] ?? claim((one) => isMisaimed(usual, one));
    return { usual, sent, lostValue: sent && lostValueOf(usual, sent) };
  });
  return { pairs, others: [...others] };
}
