import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bind, display, generalize, literal, references, reveal, wholeWords, wholeWordsFinder } from './index.ts';

const seeded = { seed: 7, numRuns: 500 };
const tricky = fc
  .array(fc.constantFrom('$', '{', '}', '${', '${a}', '${secret.K}', '${$}', 'ada', ' ', '3', '求人'))
  .map((parts) => parts.join(''));

test('literal text is never read as a variable or a secret', () => {
  fc.assert(
    fc.property(tricky, (text) => {
      const bound = bind(
        '<${page}>',
        new Map([
          ['page', literal(text)],
          ['a', 'A'],
        ]),
      );
      expect(references(bound)).toEqual({ variables: [], secrets: [] });
      expect(reveal(bound, () => 'LEAK')).toBe(`<${text}>`);
    }),
    seeded,
  );
});

test('binding undoes generalizing', () => {
  const variables = new Map([
    ['user', 'ada'],
    ['count', '3'],
    ['word', '求人'],
  ]);
  fc.assert(
    fc.property(tricky, (text) => {
      expect(display(bind(generalize(literal(text), variables), variables))).toBe(text);
    }),
    seeded,
  );
});

test('a dollar sign can stand before a variable', () => {
  const price = new Map([['price', '30']]);
  expect(generalize('Total $30, not $300', price)).toBe('Total $${price}, not $300');
  expect(display(bind('$${price}', price))).toBe('$30');
});

test.each([
  ['3 jobs', '13 jobs', false],
  ['3 jobs', '1,003 jobs', false],
  ['3', '3.50', false],
  ['3 jobs', '(3 jobs).', true],
  ['Größe', 'Größen', false],
  ['保存', '求人を保存しました', true],
  ['3件', '13件', false],
])('%s in %s: %s', (words, text, found) => {
  expect(new RegExp(wholeWords(words), 'u').test(text)).toBe(found);
});

test('the finder and the expression agree on where words are whole', () => {
  const piece = fc.constantFrom('a', 'A', 'é', '\u0301', '1', '.', ',', ' ', '保', '𝒜', '😀');
  const text = (maxLength) => fc.string({ unit: piece, minLength: 1, maxLength });
  fc.assert(
    fc.property(text(2), text(30), fc.constantFrom('exact', 'any'), (words, within, letterCase) => {
      const expression = new RegExp(`(?=${wholeWords(words)})`, letterCase === 'any' ? 'giu' : 'gu');
      const starts = [...within.matchAll(expression)].map(({ index }) => index);
      expect(wholeWordsFinder(words, letterCase)(within)).toEqual(starts);
    }),
    { seed: 1, numRuns: 300 },
  );
});
