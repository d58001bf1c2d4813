// Reads the month that a date field shows by name.
import { normalize } from '@qa-agent/screen';

const byLocale = new Map<string, Map<string, number>>();
const wordOf = (name: string): string => normalize(name).replace(/\.$/, '');

function monthsIn(locale: string): Map<string, number> {
  const months = new Map<string, number>();
  // Some languages decline the name when a day stands beside it.
  const forms = (['long', 'short'] as const).flatMap((month) => [{ month }, { month, day: 'numeric' } as const]);
  for (const form of forms) {
    const format = new Intl.DateTimeFormat(locale, { ...form, calendar: 'gregory' });
    for (let month = 1; month <= 12; month++) {
      const name = format.formatToParts(new Date(2000, month - 1, 15)).find(({ type }) => type === 'month');
      if (name) months.set(wordOf(name.value), month);
    }
  }
  return months;
}

function monthOf(word: string, locale: string): number | undefined {
  try {
    if (!byLocale.has(locale)) byLocale.set(locale, monthsIn(locale));
  } catch {
    // A page may call its language anything.
    return undefined;
  }
  return byLocale.get(locale)?.get(wordOf(word));
}

/** The first month that the text names, and the text with the month's number in its place. */
export function namedMonth(text: string, locales: string[]): { month: number; numbered: string } | undefined {
  for (const { 0: word, index } of text.matchAll(/[\p{L}\p{M}]{3,}/gu)) {
    const month = [...locales, 'en'].map((locale) => monthOf(word, locale)).find(Boolean);
    if (month) return { month, numbered: `${text.slice(0, index)} ${month} ${text.slice(index + word.length)}` };
  }
  return undefined;
}
