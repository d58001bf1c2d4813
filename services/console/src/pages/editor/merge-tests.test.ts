import { expect, test } from 'vitest';
import { mergeTests } from './merge-tests.ts';

const base = 'name: Pay\nvars:\n  a: 1\nsteps:\n  - tap: Cart\n  # Why\n  - tap: Pay\n';

test('edits of different parts are all kept', () => {
  const mine = base.replace('Cart', 'Basket').replace('a: 1', 'a: 2');
  const theirs = `${base.replace('name: Pay', 'name: Buy').replace('a: 1', 'a: 1\n  b: 3')}  - see: Paid\n`;
  expect(mergeTests(base, mine, theirs)).toEqual({
    value: theirs.replace('Cart', 'Basket').replace('a: 1', 'a: 2'),
    clashes: false,
  });
});

test('a step that both changed is there twice', () => {
  expect(mergeTests(base, base.replace('Cart', 'Mine'), base.replace('Cart', 'Theirs'))).toEqual({
    value: base.replace('Cart', 'Theirs\n  - tap: Mine'),
    clashes: true,
  });
});
