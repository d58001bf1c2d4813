import { expect, test } from 'vitest';
import { normalize } from './text.ts';
import { isWordedAs } from './wording.ts';

test.each([
  ['cs-CZ', 'ada commented před 3 minutami', true],
  ['cs_CZ', 'ada commented nyní', true],
  ['zh-TW', 'ada commented 1 分鐘前', true],
  ['zh-TW', 'ada commented 現在', true],
  ['ga-IE', 'ada commented -2 min', true],
  ['cs-CZ', 'ada commented neúspěšně', false],
  ['en-US', 'ada commented nyní', false],
  ['not a locale', 'ada commented nyní', false],
])('on a page in %s, "%s" differs only by its time: %s', (locale, text, fits) => {
  expect(isWordedAs(normalize(text), 'commented', ['ada commented now'], locale)).toBe(fits);
});
