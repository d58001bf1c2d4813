import fc from 'fast-check';
import { expect, test } from 'vitest';
import { containsWords } from './text.ts';
import { maskVarying } from './varying.ts';

const seeded = { seed: 1, numRuns: 300 };

test.each([
  ['5', 'In stock: -5'],
  ['5', '−5'],
  ['5', '5.99'],
  ['5', '$.5'],
  ['500', '1\u202f500'],
  ['1', '1\u00a0005'],
  ['500', "1'500"],
  ['$10', 'Balance -$10'],
  ['10', '$-10'],
  ['10', '-€ 10'],
  ['500円', '残高-500円'],
  ['-5', '3-5'],
])('%s is not in %s', (words, text) => expect(containsWords(text, words)).toBe(false));

test.each([
  ['5', '(5)'],
  ['5', 'A-5'],
  ['5', '3-5 days'],
  ['5', 'Mug - 5'],
  ['$10', '$5–$10'],
  ['10%', '5%-10%'],
  ['03', '2027-03-04'],
  ['-5', 'Stock: −5'],
  ['1 005', '1\u202f005 €'],
  ['5', '-5, then 5'],
  ['1002', 'Order 1002 150 items'],
])('%s is in %s', (words, text) => expect(containsWords(text, words)).toBe(true));

test('an amount is found in no other amount, however its locale writes it', () => {
  const amount = fc.oneof(
    fc.integer({ min: -20, max: 20 }),
    fc.constantFrom(1005, -1005, 5005, 500, 1500, 5.5, 2_001_005),
  );
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'sv-SE');
  const property = fc.property(amount, amount, locale, (sought, shown, language) => {
    const [words, text] = [sought, shown].map((value) => value.toLocaleString(language));
    expect(containsWords(`Total: ${text}`, words)).toBe(sought === shown);
  });
  fc.assert(property, { ...seeded, numRuns: 2000 });
});

test.each([
  ['Order #1042 confirmed', 'order # confirmed'],
  ['Saved k3x9a', 'saved #'],
  ['Updated 3 minutes ago', 'updated #'],
  ['Updated about an hour ago', 'updated #'],
  ['Updated yesterday', 'updated #'],
  ['Due on Mon, 3 May 2027 at 10:30 PM', 'due #'],
  ['Geändert vor 3 Tagen', 'geändert #'],
  ['3 分前に更新', '#に更新'],
  ['You may not sit in the sun', 'you may not sit in the sun'],
])('%s is masked as %s', (text, masked) => expect(maskVarying(text)).toBe(masked));

test('any two dates are masked alike', () => {
  const date = fc.date({ min: new Date(0), max: new Date(4e12), noInvalidDate: true });
  const property = fc.property(
    date,
    date,
    fc.constantFrom('en-US', 'en-GB', 'de', 'fr', 'es', 'ru', 'ja'),
    (a, b, locale) => {
      const [one, other] = [a, b].map((day) => maskVarying(day.toLocaleDateString(locale, { dateStyle: 'full' })));
      expect(one).toBe(other);
    },
  );
  fc.assert(property, seeded);
});
