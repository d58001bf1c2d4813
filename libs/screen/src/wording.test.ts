import { expect, test } from 'vitest';
import { normalize } from './text.ts';
import { isWordedAs } from './wording.ts';

test.each([
  ['cs-CZ', 'ada commented před 3 minutami', true],
  ['cs_CZ', 'ada commented nyní', true],
  ['zh-TW', 'ada commented 1 分鐘前', true],
  ['zh-TW', 'ada commented 現在', true],
  ['ga-IE', 'ada commented -2 min', true],
  ['ga-IE', 'ada commented 5 m', false],
  ['el-GR', 'ada commented 2-5 h', false],
  ['en-US', 'ada commented -5 m', false],
  ['cs-CZ', 'ada commented neúspěšně', false],
  ['en-US', 'ada commented nyní', false],
  ['not a locale', 'ada commented nyní', false],
])('on a page in %s, "%s" differs only by its time: %s', (locale, text, fits) => {
  expect(isWordedAs(normalize(text), 'commented', ['ada commented now'], locale)).toBe(fits);
});

test.each(['μήκος', 'אורך', 'लंबाई', 'ความยาว', '길이'])('beside "%s", another unit is another word', (word) => {
  expect(isWordedAs(`${word} 5 m`, word, [`${word} 5 km`], 'el-GR')).toBe(false);
});
