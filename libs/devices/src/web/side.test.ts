import { expect, test } from 'vitest';
import { sideIn } from './page/side.ts';

test.each([
  ['btn rounded-l-md', false, true],
  ['border-r px-2', false, true],
  ['btn mr-2', true, true],
  ['btn css-1a2b3c', true, true],
  ['btn css-1a2b3c mr-2', false, false],
  ['rounded-lg border-red-500 desc-text', true, false],
  ['ui primary ok button', true, false],
])('"%s", with an icon: %s, may change sides: %s', (classes, hasIcon, isSided) => {
  expect(sideIn(classes, hasIcon) !== '').toBe(isSided);
});
