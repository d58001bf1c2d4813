import { create } from '@bufbuild/protobuf';
import {
  Comparison,
  FactKind,
  FactSchema,
  Grouping,
  Operator,
  RelationKind,
  RelationSchema,
  ValueKind,
  ValueType,
} from '@qa-agent/proto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inItsColumn, weakenings } from '../breaking/tighten.ts';
import { tryToBreak } from '../breaking/trial.ts';
import { factInWords, factOfRelation, verifyFact } from '../facts.ts';
import { listsInWords } from '../lists/overview.ts';
import { stitch } from '../lists/stitch.ts';
import { control, heading, part, row, screenOf, table, text } from '../sample-screens.ts';
import { recallIn } from './recall.ts';

const seeded = { seed: 3, numRuns: 60 };
const { COMPARE, EACH, NONE, ONLY, ASCENDING, DESCENDING } = RelationKind;
const { EQUALS, PRESENT, HAS } = Comparison;
const relate = (kind, left, comparison = 0, right = [], more = {}) =>
  factOfRelation(create(RelationSchema, { kind, left, comparison, right, rows: { list: 'Cart' }, ...more }));
const value =
  (kind) =>
  (words, more = {}) => ({ kind, text: words, ...more });
const [literal, caption, cell, sum] = ['LITERAL', 'CAPTION', 'CELL', 'SUM'].map((kind) => value(ValueKind[kind]));
const count = (rows = {}, more = {}) => ({ kind: ValueKind.COUNT, rows: { list: 'Cart', ...rows }, ...more });
const plain = (kind, words, more = {}) => create(FactSchema, { kind, text: words, ...more });

const grid = (head, ...rows) =>
  table(
    row(...head.map((words) => part({ role: 'columnheader', text: words }))),
    ...rows.map((cells) => row(...cells.map((words) => text(words)))),
  );
const card = (...parts) => part({ role: 'group', grouping: Grouping.ITEM }, ...parts);
const cards = (...items) =>
  part({ role: 'group' }, ...items.map((texts) => card(...texts.map((words) => text(words)))));
const cart = (...parts) => screenOf(heading('Cart'), ...parts);
function outcome(screen, fact) {
  const { holds, unclear } = verifyFact(screen, fact).result;
  return unclear ? 'unclear' : holds;
}

test("a figure in one row's title is not the row's number", () => {
  const descends = (...items) => outcome(cart(cards(...items)), relate(DESCENDING, cell('first number')));
  expect(descends(['Slow', '8'], ['Step 2 is slow', '6'], ['Dark', '5'])).toBe(true);
  expect(descends(['Slow', '8'], ['Step 7 is slow', '2'], ['Dark', '5'])).toBe(false);
  expect(descends(['Order 9', '1'], ['Order 4', '2'])).toBe(true);
});

describe('on any list', () => {
  const prices = fc.array(fc.integer({ min: 1, max: 300_000 }), { minLength: 2, maxLength: 8 });
  const money = (cents) => `$${(cents / 100).toLocaleString('en-US', { minimumFractionDigits: 2 })}`;
  const rowsOf = (all) => all.map((cents, at) => [`Thing ${'abcdefgh'[at]}`, money(cents)]);
  const layouts = fc.constantFrom(
    (all) => grid(['Name', 'Price'], ...rowsOf(all)),
    (all) => cards(...rowsOf(all)),
  );

  test('an order holds exactly when the numbers are in it', () => {
    fc.assert(
      fc.property(prices, layouts, fc.boolean(), (drawn, layout, isSorted) => {
        const all = isSorted ? drawn.toSorted((a, b) => a - b) : drawn;
        const screen = cart(layout(all));
        expect(outcome(screen, relate(ASCENDING, cell('Price')))).toBe(
          all.every((one, at) => at === 0 || all[at - 1] <= one),
        );
        expect(outcome(screen, relate(DESCENDING, cell('Price')))).toBe(
          all.every((one, at) => at === 0 || all[at - 1] >= one),
        );
      }),
      seeded,
    );
  });

  test('a total that is one cent off is wrong, and a count is the number of rows', () => {
    fc.assert(
      fc.property(prices, layouts, fc.integer({ min: -1, max: 1 }), (all, layout, error) => {
        const total = all.reduce((a, b) => a + b) + 150 + error;
        const screen = cart(layout(all), heading('Pay'), text('Tax: $1.50'), text(`Total ${money(total)}`));
        const right = [sum('Price'), caption('Tax', { operator: Operator.PLUS })];
        expect(outcome(screen, relate(COMPARE, caption('Total'), EQUALS, right))).toBe(error === 0);
        expect(outcome(screen, relate(COMPARE, count(), EQUALS, [literal(`${all.length + error}`)]))).toBe(error === 0);
      }),
      seeded,
    );
  });

  test('screens taken while scrolling are put together whole', () => {
    const pane = (all) => cart({ ...cards(...all), traits: { role: 'group', ref: 'pane' } });
    fc.assert(
      fc.property(prices, fc.integer({ min: 2, max: 4 }), (all, inView) => {
        const rows = rowsOf(all);
        let whole = pane(rows.slice(0, inView));
        for (let top = 1; top + inView <= rows.length; top++)
          whole = stitch(whole, pane(rows.slice(top, top + inView)), 'pane');
        const total = money(all.reduce((a, b) => a + b));
        expect(outcome(whole, relate(COMPARE, sum('price'), EQUALS, [literal(total)]))).toBe(true);
      }),
      seeded,
    );
  });
});

describe('nothing holds for want of a place', () => {
  const facts = [
    relate(EACH, cell('Price'), PRESENT),
    relate(NONE, cell('Price'), EQUALS, [literal('0')]),
    relate(ASCENDING, cell('Price')),
    relate(COMPARE, sum('Price'), EQUALS, [literal('0')]),
  ];
  test.each([
    ['another list', screenOf(heading('Offers'), grid(['Name', 'Price'], ['Mug', '$1'], ['Pot', '$2']))],
    ['another column', cart(grid(['Name', 'Total'], ['Mug', '$1'], ['Pot', '$2']))],
    ['a table with no rows, and another column', cart(grid(['Name', 'Total']))],
    ['a lone row that nothing marks', cart(text('Mug $0'))],
  ])('%s', (_, screen) => {
    expect(facts.map((fact) => outcome(screen, fact))).toEqual(facts.map(() => 'unclear'));
  });

  test('a list is empty if it says so, and has no rows', () => {
    const isEmpty = relate(COMPARE, count({ empty: 'Nothing here' }), EQUALS, [literal('0')]);
    const offers = [heading('Offers'), cards(['Mug', '$1'], ['Pot', '$2'])];
    expect(outcome(cart(text('Nothing here'), ...offers), isEmpty)).toBe(true);
    expect(outcome(cart(text('Nothing here'), cards(['Mug', '$1'])), isEmpty)).toBe(false);
    expect(outcome(cart(text('Mug'), ...offers), isEmpty)).toBe('unclear');
    expect(outcome(cart(text('Nothing here')), relate(EACH, cell('price'), PRESENT))).toBe('unclear');
  });
});

test.each([
  [['Total: $30'], 'Total', '30', true],
  [['Subtotal: $30', 'Total: $35'], 'Total', '30', false],
  [['Total savings $30'], 'Total', '30', 'unclear'],
  [['Total: $30', 'Total: $35'], 'Total', '30', 'unclear'],
  [['Total: $NaN'], 'Total', '30', false],
  [['Total: €30'], 'Total', '$30', 'unclear'],
  [['Subtotal (3 items): $30'], 'Subtotal', '30', true],
  [['1 item left'], 'items left', '1', true],
  [['Cart (2)'], 'Cart', '2', true],
  [['Showing 1-10 of 42 results'], 'of {} results', '42', true],
  [['opened 3 days ago · 2 comments'], '{} comments', '2', true],
  [['opened 2 days ago · 3 comments'], '{} comments', '2', false],
  [['Total | 30 | 2 items'], 'Total | {}', '30', true],
  [['Page 1 · 25 · results'], '{} · results', '25', true],
  [['Grup: Col·lecció · 2 notes'], 'Grup: {}', 'Col·lecció', true],
  [['Summe: 1.234 €', 'Versand: 4,90 €'], 'Summe', '1234', true],
])('among %j, %s equals %s: %s', (texts, name, wanted, result) => {
  const screen = screenOf(...texts.map((words) => text(words)));
  expect(outcome(screen, relate(COMPARE, caption(name), EQUALS, [literal(wanted)]))).toBe(result);
});

test.each([
  ['Tags: a · b', 'Tags: {}', 'LACKS', 'b', 'unclear'],
  ['Tags: a · b', 'Tags: {}', 'LACKS', 'c', true],
  ['Tags: a · b', 'Tags: {}', 'LACKS', 'a', false],
  ['Tags: a | b', 'Tags: {}', 'DIFFERS', 'a | b', 'unclear'],
  ['Tags: a · b', 'Tags: {}', 'DIFFERS', 'b', true],
  ['b · a were added', '{} were added', 'LACKS', 'b', 'unclear'],
  ['Tags: a; b', 'Tags', 'LACKS', 'b', 'unclear'],
  ['Tags: a (b)', 'Tags', 'LACKS', 'b', 'unclear'],
  ['Tags: a · Owner: b', 'Tags', 'LACKS', 'b', true],
])('in "%s", %s may go on: %s "%s" is %s', (shown, name, comparison, sought, result) => {
  const fact = relate(COMPARE, caption(name), Comparison[comparison], [literal(sought)]);
  expect(outcome(screenOf(text(shown)), fact)).toBe(result);
});

test('tags that stand side by side may all be the value', () => {
  const screen = screenOf(row(...['Tags:', 'a', 'b', 'Owner:', 'c'].map((words) => text(words))));
  const lacks = (sought) => outcome(screen, relate(COMPARE, caption('Tags'), Comparison.LACKS, [literal(sought)]));
  expect([lacks('b'), lacks('c')]).toEqual(['unclear', true]);
});

test.each([
  ['many', row(text('Tags:'), ...Array.from({ length: 40 }, (_, at) => text(`t${at}`)), text('b'))],
  ['stacked', part({ role: 'group' }, text('Tags:'), part({ role: 'list' }, text('a'), text('b')))],
  ['wrapped', row(text('Tags:'), text('a'), text('x'), text('b', { bounds: { x: 0, y: 60, width: 9, height: 20 } }))],
  ['each in a box', row(text('Tags:'), part({ role: 'cell' }, ...['a', 'b'].map((tag) => part({}, text(tag)))))],
])('so may tags that are %s', (_, tags) => {
  const screen = screenOf(tags, text('c'));
  const lacks = (sought) => outcome(screen, relate(COMPARE, caption('Tags'), Comparison.LACKS, [literal(sought)]));
  expect([lacks('b'), lacks('c')]).toEqual(['unclear', true]);
});

test('a caption over an indented list is not blank', () => {
  const item = (words, y) => card(text(words, { bounds: { x: 400, y, width: 40, height: 20 } }));
  const screen = screenOf(part({ role: 'term' }, text('Roles'), part({ role: 'list' }, item('a', 80), item('b', 100))));
  const claim = (...terms) => outcome(screen, relate(COMPARE, caption('Roles'), ...terms));
  expect([claim(Comparison.LACKS, [literal('b')]), claim(Comparison.BLANK)]).toEqual(['unclear', 'unclear']);
});

test("what may be more of a row's value is not absent from it", () => {
  const screen = cart(cards(['Mug', 'Tags: a · b'], ['Pot', 'Tags: c']));
  const none = (sought) => outcome(screen, relate(NONE, cell('Tags'), HAS, [literal(sought)]));
  expect([none('b'), none('d')]).toEqual(['unclear', true]);
  const urgent = cart(cards(['Mug', 'Tags: a · urgent'], ['Pot', 'Tags: c']));
  expect(outcome(urgent, relate(NONE, cell('Tags'), Comparison.CONTAINS, [literal('urg')]))).toBe('unclear');
});

test('a card that has lost its price is still a row', () => {
  const screen = cart(
    part({ role: 'group' }, card(text('Mug'), text('$1')), card(text('Pot'), text('$2')), text('Urn')),
  );
  expect(verifyFact(screen, relate(EACH, cell('price'), PRESENT)).result.observed).toBe(
    'in the row "Urn", price is empty',
  );
});

test('a wording that no row has any more may only have changed', () => {
  const lostIn = (...states) =>
    verifyFact(
      cart(grid(['Name', 'State'], ...states.map((state) => ['Mug', state]))),
      relate(EACH, cell('State'), EQUALS, [literal('Paid')]),
    ).result.lostTexts;
  expect([lostIn('Paid', 'Not paid'), lostIn('Settled', 'Settled')]).toEqual([[], ['Paid']]);
});

test('"only" is not met by a longer name, or by another row', () => {
  const only = relate(ONLY, cell(''), 0, [literal('Bob')]);
  const lists = [[['Bob']], [['Bob Smith']], [['Bob'], ['Bob']]];
  expect(lists.map((rows) => outcome(cart(cards(...rows)), only))).toEqual([true, false, false]);
});

test('dates are put in order as dates', () => {
  const screen = cart(grid(['Name', 'Due'], ['Mug', '28/02/2024'], ['Pot', '01/03/2024'], ['Urn', '02/01/2025']));
  expect(outcome(screen, relate(ASCENDING, cell('Due')))).toBe(true);
  expect(outcome(screen, relate(ASCENDING, cell('Due'), 0, [], { type: ValueType.TEXT }))).toBe(false);
});

test('a value is read on the screen before the step that is named, or not at all', async () => {
  const screens = { a: cart(cards(['Mug', '$1'])), b: cart(cards(['Mug', '$1'], ['Pot', '$2'])) };
  const earlier = Object.keys(screens).map((key) => ({ step: `tap: ${key}`, screen: { treeKey: key } }));
  const grewSince = async (before) => {
    const fact = relate(COMPARE, count(), Comparison.ABOVE, [count({}, { before })]);
    return outcome(screens.b, await recallIn(fact, earlier, async (key) => screens[key]));
  };
  expect(await Promise.all(['tap: a', '2', '1', 'tap: c', '3'].map(grewSince))).toEqual([
    true,
    true,
    false,
    'unclear',
    'unclear',
  ]);
});

const recalled = (fact, screen) => recallIn(fact, [{ step: 'tap: Go', screen: { treeKey: 'a' } }], async () => screen);

test('a whole column is set against an earlier screen', async () => {
  const listing = (titles) => cart(cards(...titles.map((title) => [title, '$1'])));
  const column = { kind: ValueKind.COLUMN, text: 'title', before: '1' };
  const before = listing(['Mug', 'Pot']);
  const [same, ordered, grown] = await Promise.all(
    [
      relate(ONLY, cell('title'), 0, [column]),
      relate(RelationKind.IN_ORDER, cell('title'), 0, [column]),
      relate(ONLY, cell('title'), 0, [column, literal('Urn')]),
    ].map((fact) => recalled(fact, before)),
  );
  const onEach = (fact) =>
    ['Mug Pot', 'Pot Mug', 'Mug Urn', 'Mug Pot Urn'].map((titles) => outcome(listing(titles.split(' ')), fact));
  expect(onEach(same)).toEqual([true, true, false, false]);
  expect(onEach(ordered)).toEqual([true, false, false, true]);
  expect(onEach(grown)).toEqual([false, false, false, true]);
  const itself = relate(ONLY, cell('title'), 0, [{ ...column, before: '' }]);
  expect(tryToBreak(before, [same, ordered, itself], 'As before')).toMatchObject({ unbreakable: [itself], pinned: [] });
});

test('a list with one row or none is known by where it stood', async () => {
  const page = (...middle) => cart(text('Your things'), ...middle, text('Prices include tax'));
  const written = relate(COMPARE, count({ stoodBefore: 'tap: Go' }), EQUALS, [literal('0')]);
  const isEmpty = await recalled(written, page(cards(['Mug', '$1'], ['Pot', '$2'])));
  const screens = [
    page(),
    page(part({ role: 'group' }, text('Mug'), text('$1', { role: 'link' }))),
    page(cards(['Mug'])),
    page(text('Something went wrong')),
    screenOf(heading('Sign in'), text('Prices include tax')),
  ];
  expect(screens.map((screen) => outcome(screen, isEmpty))).toEqual([true, false, false, 'unclear', 'unclear']);
  expect(factInWords(isEmpty)).toBe('the number of rows of Cart (where it stood before "tap: Go") equals 0');
  const neverShown = await recalled(written, cart());
  expect(outcome(page(), neverShown)).toBe('unclear');
});

test('a link is known by where it leads', () => {
  const link = (words, to) => control('link', words, { link: `http://localhost${to}` });
  const issue = (id, ...labels) =>
    card(link(`Bug ${id}`, `/issues/${id}`), ...labels.map((name) => link(name, `/issues?label=${name}`)));
  const page = (...issues) => cart(part({ role: 'group' }, ...issues));
  const labelled = relate(EACH, cell('link to /issues?label=*'), PRESENT);
  const healthy = page(issue(1, 'ui', 'slow'), issue(2, 'docs', 'easy'));
  expect(listsInWords(healthy)[0]).toContain('"link to /issues?label=*": "ui slow","docs easy"');
  expect([outcome(healthy, labelled), outcome(page(issue(1, 'ui'), issue(2), issue(3, 'ui')), labelled)]).toEqual([
    true,
    false,
  ]);
  expect(tryToBreak(healthy, [labelled], 'Each has a label').unbreakable).toEqual([]);
});

describe('before facts are kept', () => {
  const products = [
    ['Mug', '$5.00', 'Add to cart'],
    ['Pot', '$20.00', 'Add to cart'],
  ];
  const shop = screenOf(control('link', 'Cart'), heading('Products'), cards(...products));
  const over = { rows: { list: 'Products' } };

  test('an empty cart that is told by its side effects misses the badge, and pins the products', () => {
    const facts = [plain(FactKind.HAS_COUNT, 'Add to cart', { value: '2' }), plain(FactKind.LACKS, 'Remove')];
    const { unnoticed, pinned } = tryToBreak(shop, facts, 'The cart is empty');
    expect(unnoticed).toContain('the link "Cart" becomes "Cart (1)"');
    expect(pinned).toEqual([expect.stringContaining('gains a last row')]);
  });

  test('prices that are spelt out are pinned, and "each" pins none', () => {
    const sentence = 'Each product has a name and a price';
    expect(tryToBreak(shop, [plain(FactKind.SHOWS, '$5.00')], sentence).pinned).toHaveLength(1);
    const each = ['title', 'price'].map((name) => relate(EACH, cell(name), PRESENT, [], over));
    expect(tryToBreak(shop, each, sentence)).toMatchObject({ pinned: [], unbreakable: [] });
    expect(weakenings(each, [plain(FactKind.SHOWS, '$')])).toHaveLength(2);
    expect(weakenings(each, each.slice(1))).toHaveLength(1);
    expect(weakenings(each, each)).toEqual([]);
  });

  test("a listed message that the sentence paraphrases pins nothing, as another row's name does", () => {
    const screen = cart(cards(['The group Auditors was added', '1'], ['Editors of the site', '2']));
    const pinnedBy = (words) =>
      tryToBreak(screen, [plain(FactKind.SHOWS, words)], 'It says that Auditors was added').pinned;
    expect(pinnedBy('The group Auditors was added')).toEqual([]);
    expect(pinnedBy('Editors of the site')).toHaveLength(1);
  });

  test('a relation that cannot fail is found out', () => {
    const same = relate(COMPARE, sum('price'), EQUALS, [sum('price')], over);
    const level = relate(ASCENDING, cell('last text'), 0, [], over);
    const sound = [
      relate(ASCENDING, cell('price'), 0, [], over),
      relate(EACH, cell('row'), HAS, [literal('Add')], over),
    ];
    expect(tryToBreak(shop, [same, level, ...sound], 'It is so').unbreakable).toEqual([same, level]);
  });

  test('an amount in a row of amounts is tied to its column', () => {
    const bills = (...amounts) => cart(grid(['Bill', 'Paid', 'Due'], ['INV-2', ...amounts]));
    const tied = inItsColumn(bills('$9.00', '$0.00'), plain(FactKind.SHOWS, '$0.00', { within: 'INV-2' }));
    expect(factInWords(tied)).toBe('Due in the row "INV-2" of Cart equals $0.00');
    expect(outcome(bills('$0.00', '$9.00'), tied)).toBe(false);
  });
});

test('a value with no caption is known by what it is', () => {
  const page = (...more) =>
    screenOf(heading('Mug'), text('$5.00'), ...more, heading('Offers'), cards(['Pot', '$1'], ['Urn', '$2']));
  const is = (name, wanted) => relate(COMPARE, caption(name), EQUALS, [literal(wanted)]);
  expect(
    [is('the heading', 'Mug'), is('the price', '5'), is('the price', '1')].map((fact) => outcome(page(), fact)),
  ).toEqual([true, true, false]);
  expect(outcome(page(text('$9.00')), is('the price', '5'))).toBe('unclear');
});

test('two names that are in order only by their letter case prove nothing', () => {
  expect(outcome(cart(cards(['Bob'], ['alice'])), relate(ASCENDING, cell('title')))).toBe('unclear');
});
