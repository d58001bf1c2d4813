import { create } from '@bufbuild/protobuf';
import { ScreenSchema } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rawTexts } from './raw-texts.ts';

const rulesFor = (text) =>
  rawTexts(create(ScreenSchema, { elements: [{ role: 'text', text, parent: -1 }] })).map(({ rule }) => rule);

test.each([
  'Il a été\u00a0» dit-il',
  'C’est terminé…”',
  'IRMÃ’s NÃO',
  'Größe ändern',
  'This is undefined behaviour in C',
  'Save 50%, see example.co.uk',
  'Signed in with ${secret.KEY}',
  'R&D; Q&A',
])('sound text is left alone: %s', (text) => {
  expect(rulesFor(text)).toEqual([]);
});

test('words in any script are sound as they are, and broken when their UTF-8 is read as Latin-1', () => {
  const letters = fc.constantFrom(...'éüñßабвгαβγ求人検索한글עבריתعربي');
  const words = fc.string({ unit: letters, minLength: 2, maxLength: 12 });
  const property = fc.property(words, (word) => {
    expect(rulesFor(word)).toEqual([]);
    expect(rulesFor(Buffer.from(word).toString('latin1'))).toEqual(['encoding']);
  });
  fc.assert(property, { seed: 12, numRuns: 300 });
});
