import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparePeriods, periodIn } from './dates.ts';
import { figuresIn, tidy } from './figures.ts';

const seeded = { seed: 11, numRuns: 200 };
const amounts = (text, mark = '.') => figuresIn(tidy(text), mark).map(({ amount }) => amount);
const nowMs = Date.UTC(2024, 5, 15, 12);
const styleIn = (locale, isDayFirst = !/^en-US/.test(locale)) => ({ locale, isDayFirst, nowMs });

test('an amount is read back however its locale writes it', () => {
  const locales = ['en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'sv-SE', 'pt-BR', 'nl-NL', 'ja-JP', 'ar-EG'];
  const formats = locales.flatMap((locale) =>
    ['USD', 'EUR'].map((currency) => new Intl.NumberFormat(locale, { style: 'currency', currency })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...formats), fc.integer({ min: -1e9, max: 1e9 }), (format, cents) => {
      expect(amounts(`Total: ${format.format(cents / 100)}`), format.format(cents / 100)).toEqual([cents / 100]);
    }),
    seeded,
  );
});

test.each([
  ['1,234', '.', [1234]],
  ['1,234', ',', [1.234]],
  ['0,125', '.', [0.125]],
  ['3-5', '.', [3, 5]],
  ['INV-2', '.', [2]],
  ['$5-$7', '.', [5, 7]],
  ['5 € 7 €', '.', [5, 7]],
  ['2\t100', '.', [2, 100]],
  ['1.2k', '.', [1200]],
  ['2 KiB', '.', [2048]],
  ['v1.25.5', '.', []],
  ['Free', '.', [0]],
])('%s, with the decimal mark %s, holds %j', (text, mark, wanted) => {
  expect(amounts(text, mark)).toEqual(wanted);
});

test('a date is read back however its locale writes it', () => {
  const formats = ['en-US', 'en-GB', 'de-DE', 'fr-FR', 'es-ES', 'ru-RU', 'sv-SE', 'ja-JP'].flatMap((locale) =>
    ['numeric', 'short', 'long'].map((month) => ({
      locale,
      format: new Intl.DateTimeFormat(locale, { year: 'numeric', month, day: 'numeric', timeZone: 'UTC' }),
    })),
  );
  fc.assert(
    fc.property(fc.constantFrom(...formats), fc.integer({ min: 0, max: 25_000 }), ({ locale, format }, day) => {
      const text = format.format(day * 86_400_000);
      expect(periodIn(text, styleIn(locale))?.from, text).toBe(day * 86_400_000);
    }),
    seeded,
  );
});

test.each([
  ['3 minutes ago', '2 minutes ago', -1],
  ['59 minutes ago', 'an hour ago', 1],
  ['yesterday', 'now', -1],
  ['June 15, 2024, 6:08 a.m.', 'today', 0],
  ['Sept. 1, 2023, noon', 'Sept. 1, 2023, 11:59 a.m.', 1],
  ['1st June 2020 at 12:00pm', '1st June 2020 at 1:00pm', -1],
])('%s against %s is %i', (a, b, order) => {
  expect(Math.sign(comparePeriods(periodIn(a, styleIn('en-US')), periodIn(b, styleIn('en-US'))))).toBe(order);
});

test.each(['Buy now', '31 February 2024', 'May I help?', '1.25.5'])('%s is no date', (text) => {
  expect(periodIn(text, styleIn('en-US'))).toBeUndefined();
});
