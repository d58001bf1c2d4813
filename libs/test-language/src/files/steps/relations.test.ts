import { expect, it } from 'vitest';
import { writeCheck } from '../../recording-plan/index.ts';
import { load, problemsOf, withSteps } from '../testing/sample-project.ts';

it.each([
  ['{ sorted: Price, list: Products }', 'Price is ascending over the rows of Products'],
  ['{ sorted: Due, order: Descending, read-as: date }', 'Due is descending over the rows of the list'],
  [
    '{ compare: Total, equals: [{ sum: Price, times: Qty, list: Cart }, minus, { value: Discount }, times, 1.2] }',
    'Total equals (the sum of Price × Qty over the rows of Cart − Discount) × 1.2',
  ],
  [
    '{ compare: { count: Cart }, above: { count: Cart, before: "tap: Add" } }',
    'the number of rows of Cart is above the number of rows of Cart as it was before "tap: Add"',
  ],
  [
    '{ compare: { cell: Price, list: Shop, position: last }, at-most: $5 }',
    'Price in the last row of Shop is at most $5',
  ],
  [
    '{ each: Status, list: Bills, where: { column: Due, equals: 0 }, one-of: [Paid, Void] }',
    'in each row of Bills where Due equals 0, Status is one of "Paid", "Void"',
  ],
  ['{ none: Email, list: Users, is: blank }', 'there is no row of Users in which Email is blank'],
  ['{ only: [Ann], list: Admins }', 'the rows of Admins are "Ann" and no others'],
  ['{ in-order: [Ann, Bob], list: Users }', 'among the rows of Users, "Ann" comes before "Bob"'],
  [
    '{ only: [{ column: Name, before: "tap: Add" }, Cy], column: Name, list: Users }',
    'the rows of Users, by Name, are every Name of the list as it was before "tap: Add", "Cy" and no others',
  ],
  [
    '{ compare: { count: Cart, stood-before: 1 }, equals: 0 }',
    'the number of rows of Cart (where it stood before the last step that acted) equals 0',
  ],
])('%s reads as %s, and is written back', async (step, reading) => {
  const factOf = async (yaml) => (await load(withSteps(`  - ${yaml}`))).tests[0].steps[0].body.value;
  const fact = await factOf(step);
  expect(fact.text).toBe(reading);
  expect((await factOf(JSON.stringify(writeCheck(fact)))).text).toBe(reading);
});

it.each([
  ['compare: Total', '"compare" needs one of equals, differs'],
  ['{ compare: Total, equals: 1, above: 2 }', 'takes "equals" or "above", not both'],
  ['{ compare: Total, equals: [1, 2] }', 'with plus, minus, times or over between them'],
  ['{ compare: Total, equals: "" }', 'write "is: blank"'],
  ['{ compare: Total, equals: [1, plus, { vaule: Tax }] }', 'unknown key "vaule"; did you mean "value"?'],
  ['{ compare: { value: A, sum: B }, equals: 1 }', 'a value takes one of'],
  ['{ compare: { count: A, times: B }, equals: 1 }', '"times" is not for "count"'],
  ['{ each: A, is: present, where: { column: B } }', '"where" needs one of'],
  ['{ compare: Total, equals: { column: Price } }', 'is for only, in-order and one-of'],
  ['in-order: [Ann]', 'needs two rows or more'],
])('%s is refused', async (step, cause) => {
  expect(await problemsOf(withSteps(`  - ${step}`))).toEqual([expect.stringContaining(cause)]);
});
