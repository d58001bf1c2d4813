// Every form words its problems here, whether the browser found them or the gateway.
import { ApiError, asSentence } from '../api/connection.ts';

/** In place of the browser's own bubble. `rule` says what a pattern allows. */
export function problemWith(
  { validity, min, max, type }: HTMLInputElement | (HTMLSelectElement & Bounds),
  rule?: string,
): string {
  if (validity.valueMissing && !validity.badInput) return 'Cannot be empty.';
  if (validity.rangeUnderflow) return `Must be ${min} at least.`;
  if (validity.rangeOverflow) return `Must be ${max} at most.`;
  if (validity.stepMismatch) return 'Must be a whole number.';
  if (validity.badInput) return type === 'number' ? 'Must be a number.' : 'Is not complete.';
  return rule ?? 'Has the wrong form.';
}

type Bounds = Partial<Pick<HTMLInputElement, 'min' | 'max'>>;

/** What the gateway says of the value that it knows by one of these names. */
export function problemOf(error: Error | null, names: string[]): string | undefined {
  const fields = error instanceof ApiError ? error.fields : [];
  const found = fields.find(({ field }) => field.split('.').some((part) => names.includes(part)));
  return found && asSentence(found.problem);
}
