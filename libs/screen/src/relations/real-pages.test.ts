import { create } from '@bufbuild/protobuf';
import { Comparison, Grouping, RelationKind, RelationSchema, ValueKind } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { factOfRelation, verifyFact } from '../facts.ts';
import { control, heading, part, row, screenOf, table, text } from '../sample-screens.ts';

const { COMPARE, NONE, ASCENDING } = RelationKind;
const rows = { list: 'Cart' };
const [count, sum] = [ValueKind.COUNT, ValueKind.SUM].map((kind) => ({ kind, text: 'Price', rows }));
const cell = (name) => ({ kind: ValueKind.CELL, text: name });
const caption = (name) => ({ kind: ValueKind.CAPTION, text: name });

function outcome(parts, kind, left, wanted = undefined) {
  const right = wanted === undefined ? [] : [{ kind: ValueKind.LITERAL, text: String(wanted) }];
  const relation = create(RelationSchema, { kind, left, right, rows, comparison: right.length && Comparison.EQUALS });
  const { holds, unclear } = verifyFact(screenOf(heading('Cart'), ...parts), factOfRelation(relation)).result;
  return unclear ? 'unclear' : holds;
}

const head = row(...['Item', 'State', 'Price'].map((words) => part({ role: 'columnheader', text: words })));
const cellsOf = (cells) => cells.map((one) => (typeof one === 'string' ? text(one) : one));
const line = (...cells) => row(...cellsOf(cells));
const rowWith = (traits, ...cells) => part({ role: 'row', grouping: Grouping.ITEM, ...traits }, ...cellsOf(cells));
const card = (...cells) => part({ role: 'group', grouping: Grouping.ITEM }, ...cellsOf(cells));
const group = (...parts) => part({ role: 'group' }, ...parts);
const old = (words) => text(words, { struckDigits: [0, 1] });
const mug = line('Mug', 'Paid', '$10.00');
const pot = line('Pot', 'Due', '$5.00');

test.each([
  ['subtotals of groups', [mug, line('Subtotal', '', '$10.00'), pot, line('Subtotal', '', '$5.00')]],
  ['a row that is called Total', [line('Mug', 'Paid', '$4.00'), line('Total', 'Paid', '$6.00'), pot]],
  ['a total with a longer caption', [mug, pot, line('Total due', '', '$15.00')]],
  ['a footer', [mug, pot, rowWith({ isAside: true }, 'Coupon', '', '-$1.00')]],
  ['a heading among the rows', [rowWith({ isAside: true }, 'Kitchen'), mug, pot]],
  ['a struck-through price', [line('Mug', 'Paid', old('$12.00 $10.00')), pot]],
  ['an amount in brackets', [line('Mug', 'Paid', '$30.00'), line('Urn', 'Paid', '($20.00)'), pot]],
  ['a minus that is set off', [line('Mug', 'Paid', '$30.00'), line('Urn', 'Paid', '- $20.00'), pot]],
  ['a minus at the end', [line('Mug', 'Paid', '$30.00'), line('Urn', 'Paid', '$20.00-'), pot]],
])('a table with %s is read whole, and adds up', (_, body) => {
  expect(outcome([table(head, ...body)], COMPARE, sum, 15)).toBe(true);
  expect(outcome([table(head, ...body)], NONE, cell('State'), 'Due')).toBe(false);
});

test('a note across the columns is no row', () => {
  expect(outcome([table(head, rowWith({ isAside: true }, 'No orders'))], COMPARE, count, 0)).toBe(true);
});

test('rows that can be tapped, or that are in a table of their own, stand under the headers', () => {
  const tapped = rowWith({ role: 'clickable' }, 'Pot');
  expect(outcome([table(head, tapped)], NONE, cell('Item'), 'Pot')).toBe(false);
  expect(outcome([table(head), table(mug, pot)], NONE, cell('State'), 'Due')).toBe(false);
});

test('a struck-through price counts only where it stands alone, or is asked for by its place', () => {
  expect(outcome([group(text('Total'), old('$30.00'), text('$27.00'))], COMPARE, caption('Total'), 27)).toBe(true);
  expect(outcome([old('Was: $8.00')], COMPARE, caption('Was'), 8)).toBe(true);
  const cards = [group(card('Mug', '$5.00'), card('Pot', old('$8.00 $3.00')))];
  expect([cell('price'), cell('first price')].map((name) => outcome(cards, ASCENDING, name))).toEqual([false, true]);
});

test('a dash after a caption is no minus', () => {
  expect(outcome([text('Total - $30')], COMPARE, caption('Total'), 30)).toBe(true);
});

test('a grid goes on in its next line', () => {
  const at = (x, y) =>
    part({ role: 'group', grouping: Grouping.ITEM, bounds: { x, y, width: 200, height: 150 } }, text('Mug'));
  const lines = [group(at(0, 0), at(200, 0)), group(at(0, 150), at(200, 150)), at(0, 300)];
  expect(outcome(lines, COMPARE, count, 5)).toBe(true);
});

test('a smaller heading, or a picture, does not leave a list empty', () => {
  const title = part({ role: 'heading', text: 'Mug', bounds: { y: 60, width: 100, height: 14 } });
  expect(outcome([title], COMPARE, count, 0)).toBe('unclear');
  expect(outcome([part({ role: 'img', name: 'Mug' })], COMPARE, count, 0)).toBe('unclear');
  expect(outcome([heading('Offers')], COMPARE, count, 0)).toBe(true);
});

test('a state with a link beside it is not known to be another', () => {
  const due = line('Pot', group(text('Due'), control('link', 'Remind')), '$5.00');
  expect(outcome([table(head, mug, due)], NONE, cell('State'), 'Due')).toBe('unclear');
});

test('lengths of time are put in order by how long they are', () => {
  const inOrder = (...times) =>
    outcome([table(head, ...times.map((one) => line('Job', one)))], ASCENDING, cell('State'));
  expect([inOrder('45s', '2m 10s', '1h 5m'), inOrder('1h 5m', '2m 10s', '45s')]).toEqual([true, false]);
});
