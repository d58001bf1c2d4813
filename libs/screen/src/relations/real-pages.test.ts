import { create } from '@bufbuild/protobuf';
import { Comparison, Grouping, Operator, RelationKind, RelationSchema, ValueKind } from '@qa-agent/proto';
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

const states = (...cells) => [table(head, ...cells.map((one) => line('Mug', one)))];
const drawn = (words, x, y, width, height) => text(words, { bounds: { x, y, width, height } });

test('raised cents are cents', () => {
  const price = group(text('Total'), drawn('$5', 100, 80, 30, 30), drawn('99', 130, 82, 12, 14));
  expect(outcome([price], COMPARE, caption('the price'), 5.99)).toBe(true);
});

test('a lone item is a row only if it is drawn as a record, or the check calls it one', () => {
  const list = (...cells) => [part({ role: 'list' }, rowWith({ role: 'listitem' }, ...cells))];
  const lone = [list('No results'), list('Enjoy your day'), list(control('link', 'Buy milk')), list('Mug', '$5')];
  expect(lone.map((parts) => outcome(parts, COMPARE, count, 1))).toEqual(['unclear', 'unclear', true, true]);
  expect(outcome(list('Buy milk'), RelationKind.EACH, cell('row'), 'Buy milk')).toBe(true);
  expect(outcome(list('Buy milk'), COMPARE, { ...count, rows: { ...rows, empty: 'All done' } }, 1)).toBe(true);
});

test('a total that does not add up may be a row', () => {
  const parts = [table(head, mug, pot, line('Total', '', '$99.00'))];
  expect(outcome(parts, COMPARE, count, 2)).toBe('unclear');
  expect(outcome(parts, COMPARE, count, 4)).toBe(false);
});

test('the blocks around a list are not its rows', () => {
  const goods = card(card('Mug', '$5.00'), card('Pot', '$6.00'), card('Urn', '$7.00'));
  expect(outcome([group(card('3 results', 'Sort'), goods)], COMPARE, count, 3)).toBe(true);
  expect(outcome([group(card('Active', 'All'), table(head, mug), card('Page 1', 'Next'))], COMPARE, count, 1)).toBe(
    true,
  );
});

test('a value is read only if all of its cell is accounted for, in one way', () => {
  const ascends = (...cells) => outcome(states(...cells), ASCENDING, cell('State'));
  const doubtful = [
    ['$20/mo', '$100/yr'],
    ['2 Mio', '300'],
    ['3 × $5.00', '1 × $9.00'],
    ['1.299 €', '950 €'],
    ['01/03/2025', '02/01/2025'],
    ['$1', '$2', '$NaN'],
  ];
  expect(doubtful.map((cells) => ascends(...cells))).toEqual(doubtful.map(() => 'unclear'));
  expect([ascends('$950', '$1,299'), ascends('01/03/2025', '02/21/2025'), ascends('$5 (2 items)', '$9')]).toEqual([
    true,
    true,
    true,
  ]);
});

test('a text that is cut short is in the column where it begins', () => {
  const long = drawn('Due since the spring', 100, 80, 400, 20);
  const parts = [table(head, mug, line('Pot', long, '$5.00'))];
  expect(outcome(parts, NONE, cell('State'), 'Due since the spring')).toBe(false);
});

test('minus takes off a discount that is shown with its sign', () => {
  const adds = (name, total) => {
    const right = [caption('Subtotal'), { ...caption(name), operator: Operator.MINUS }];
    const relation = create(RelationSchema, {
      kind: COMPARE,
      left: caption('Total'),
      right,
      comparison: Comparison.EQUALS,
    });
    const screen = screenOf(text('Subtotal: $30'), text(`${name}: -$3`), text(`Total: $${total}`));
    const { holds, unclear } = verifyFact(screen, factOfRelation(relation)).result;
    return unclear ? 'unclear' : holds;
  };
  expect([adds('Discount', 27), adds('Discount', 33), adds('Summer', 33)]).toEqual([true, false, 'unclear']);
});

test('a cell that spans rows is in each of them, and is added once', () => {
  const spanning = rowWith({ mergedCells: [{ x: 200, y: 0, width: 100, height: 40 }] }, 'Mug', 'Paid', '$10.00');
  const parts = [table(head, spanning, line('Lid', 'Paid'), pot)];
  expect(outcome(parts, COMPARE, { ...cell('Price'), within: 'Lid' }, 10)).toBe(true);
  expect(outcome(parts, COMPARE, sum, 15)).toBe(true);
});

test('a first row is headers once a column is named by it', () => {
  const grid = [group(line('Item', 'State', 'Cost'), mug, pot)];
  expect(outcome(grid, NONE, cell('State'), 'Due')).toBe(false);
  expect(outcome(grid, COMPARE, count, 3)).toBe('unclear');
});

test('a state that is only drawn is not known to be absent', () => {
  expect(outcome(states('', ''), NONE, cell('State'), 'Due')).toBe('unclear');
  expect(outcome(states('', ''), RelationKind.DISTINCT, cell('State'))).toBe('unclear');
  const icon = group(part({ role: 'img', name: 'Due' }), text('2 min'));
  expect(outcome(states(icon), NONE, cell('State'), 'Due')).toBe('unclear');
});

test('values that cannot be set against each other decide nothing', () => {
  const total = { ...sum, text: 'State' };
  expect(outcome(states('$10', '€5'), COMPARE, total, 15)).toBe('unclear');
  expect(outcome(states('2 kg', '500 g'), COMPARE, total, 502)).toBe('unclear');
  expect(outcome(states('10:42 AM', 'Mar 3'), ASCENDING, cell('State'))).toBe('unclear');
  expect(outcome([text('Unread: 99+')], COMPARE, caption('Unread'), 99)).toBe('unclear');
  expect(outcome([text('Stars: 1.2k')], COMPARE, caption('Stars'), 1234)).toBe('unclear');
  expect(outcome(states('$900', '$3 million', '$1.2B'), ASCENDING, cell('State'))).toBe(true);
});

test('players, calendars and avatars have their own orders', () => {
  const ascends = (...cells) => outcome(states(...cells), ASCENDING, cell('State'));
  const person = (initials, name) => group(text(initials), text(name));
  const sorted = [
    ['0:58', '12:40', '1:02:10'],
    ['January', 'February', 'April'],
    [person('AZ', 'Al Zed'), person('AB', 'Amy Bo')],
  ];
  expect(sorted.map((cells) => ascends(...cells))).toEqual([true, true, true]);
  expect(sorted.map((cells) => ascends(...cells.toReversed()))).toEqual([false, false, false]);
  const doubtful = [ascends('Dec 30', 'Jan 2'), ascends('Jan 2', 'Dec 30'), ascends('▲ 1%', '▼ 2%')];
  expect(doubtful).toEqual(['unclear', 'unclear', 'unclear']);
});

function eachIs(parts, name, comparison, ...texts) {
  const right = texts.map((words) => ({ kind: ValueKind.LITERAL, text: words }));
  const relation = create(RelationSchema, { kind: RelationKind.EACH, left: cell(name), rows, comparison, right });
  const { holds, unclear } = verifyFact(screenOf(heading('Cart'), ...parts), factOfRelation(relation)).result;
  return unclear ? 'unclear' : holds;
}

test('a length of time is not taken for a time of day', () => {
  expect(eachIs(states('9:05', '1:02:10'), 'State', Comparison.BELOW, '10:00')).toBe('unclear');
  expect(eachIs(states('09:15:20', '13:02:10'), 'State', Comparison.BELOW, '14:00')).toBe(true);
});

test('what stands in for a lost value is none', () => {
  const edit = control('button', 'Edit');
  const isPresent = (one) => eachIs(states(group(text('Ann'), edit), one), 'State', Comparison.PRESENT);
  const cells = ['Bo', 'undefined undefined', 'NaN/NaN/NaN', edit, 'None', control('button', 'Bo')];
  expect(cells.map(isPresent)).toEqual([true, false, false, false, 'unclear', true]);
});

test('a caption in each row reads its own value, and not what comes next', () => {
  const link = (words, path) => control('link', words, { link: `http://localhost/${path}` });
  const links = (author, topic) => [...(author ? [link(author, `u/${author}`)] : []), link(topic, `topics/${topic}`)];
  const drawings = [
    (...its) => rowWith({ role: 'listitem' }, link('Post', 'p/1'), 'by', ...links(...its)),
    (...its) => card('Post', part({ role: 'text', text: `by ${its.join(' ').trim()}` }, ...links(...its))),
  ];
  for (const draw of drawings) {
    const withLast = (...its) => [group(draw('ann', 'News'), draw('bo', 'News'), draw(...its))];
    const lists = [withLast('cy', 'Tips'), withLast('', 'News'), withLast('', 'Tips')];
    expect(lists.map((parts) => eachIs(parts, 'by', Comparison.PRESENT))).toEqual([true, false, 'unclear']);
  }
  const isAnns = (words) =>
    eachIs([group(card('A', 'by Ann Lee · 4 min'), card('B', words))], 'by', Comparison.EQUALS, 'Ann Lee');
  expect(['by Ann Lee', 'by Bo', 'by · 4 min', 'by Ann Lee in News'].map(isAnns)).toEqual([
    true,
    false,
    false,
    'unclear',
  ]);
});

test("a table's bodies are no list of their own", () => {
  const body = (title, ...lines) => card(rowWith({ isAside: true }, title), ...lines);
  expect(outcome([table(head, body('Today', mug), body('Earlier', pot))], COMPARE, sum, 15)).toBe(true);
});

test('a lone card is a row if it is drawn as those of the next column are', () => {
  const at = (x, y, title, tagX = 0) =>
    part(
      { role: 'group', grouping: Grouping.ITEM, bounds: { x, y, width: 200, height: 60 } },
      drawn(title, x, y, 80, 20),
      drawn('task', x + tagX, y + 30, 30, 16),
    );
  const board = (lone) => [
    card(heading('Doing'), lone),
    card(heading('Done'), group(at(300, 100, 'Ship'), at(300, 160, 'Hire'))),
  ];
  const isOne = (lone) => outcome(board(lone), COMPARE, { ...count, rows: { list: 'Doing' } }, 1);
  const lone = [at(0, 100, 'Review'), at(0, 100, 'Relax', 80), at(0, 100, 'Nothing here')];
  expect(lone.map(isOne)).toEqual([true, 'unclear', 'unclear']);
});

test('an empty cell adds nothing in a ledger, and may be a lost amount elsewhere', () => {
  const ledger = [table(head, line('Mug', '', '$10.00'), line('Refund', '$7.00', '—'), line('Pot', '', '$5.00'))];
  const cart = [table(head, mug, line('Urn', 'Paid', ''), pot)];
  const sums = (parts) => [15, 22].map((total) => outcome(parts, COMPARE, sum, total));
  expect([...sums(ledger), ...sums(cart)]).toEqual([true, false, 'unclear', false]);
});
