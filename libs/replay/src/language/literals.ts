import { type Fact, type Target, ValueKind } from '@qa-agent/proto';
import { mapOperands } from '@qa-agent/screen/fact-texts';
import { decimalMarkOf } from '@qa-agent/screen/language';

const unproved = /(?<![\d.,])([1-9]\d{0,2})([.,])(\d{3})(?![.,]?\d)/g;

/** A relation reads its own numbers as the screen's, and "1,234" is another number in German. */
export function inLocale({ sourceLocale, locale }: Target, fact: Fact): Fact {
  if (!sourceLocale || !fact.relation || decimalMarkOf(sourceLocale) === decimalMarkOf(locale)) return fact;
  const swapped = (text: string): string =>
    text.replace(unproved, (_, whole: string, mark: string, rest: string) => whole + (mark === ',' ? '.' : ',') + rest);
  const relation = mapOperands(fact.relation, (one) =>
    one.kind === ValueKind.LITERAL ? { ...one, text: swapped(one.text) } : one,
  );
  return { ...fact, relation };
}
