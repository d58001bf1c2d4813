// Draws records in many layouts, with the things that pages put among and around them, and asks what is known to be so.
import { create } from '@bufbuild/protobuf';
import { Comparison, Grouping, RelationKind, RelationSchema, ScreenSchema, ValueKind } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { factOfRelation, verifyFact } from '../facts.ts';

const names = ['Mug', 'Pot', 'Urn', 'Jug', 'Pan', 'Lid', 'Cup'];
const money = (cents) => `$${(cents / 100).toLocaleString('en-US', { minimumFractionDigits: 2 })}`;
const sum = (records) => records.reduce((total, { cents }) => total + cents, 0);

const node = (role, [x, y, width, height], traits = {}, children = []) => ({
  traits: { role, bounds: { x, y, width, height }, ...traits },
  children,
});
const word = (text, x, y, role = 'text', height = 17) => node(role, [x, y, text.length * 8, height], { text });
const item = { grouping: Grouping.ITEM };
const cellsOf = ({ name, state, cents }) => [name, state, money(cents)];
const across = (texts, y, lead = 'text') =>
  texts.flatMap((text, at) => (text ? word(text, 10 + at * 200, y + 4, at === 0 ? lead : 'text') : []));
const line =
  (role, lead) =>
  (texts, y, traits = item) =>
    node(role, [0, y, 600, 30], traits, across(texts, y, lead));

/** `row` draws a record's texts from the height `y`, and `wrap` holds the rows. */
const layouts = {
  table: { step: 30, row: line('row'), wrap: 'table', hasHeaders: true },
  list: { step: 30, row: line('listitem', 'link'), wrap: 'list' },
  lines: { step: 30, row: line('group'), wrap: 'group' },
  phone: {
    step: 60,
    wrap: 'list',
    row: ([name, state, price], y, traits = item) =>
      node('clickable', [0, y, 600, 60], traits, [
        ...(name ? [word(name, 10, y + 4, 'text', 22)] : []),
        ...(state ? [word(state, 10, y + 30)] : []),
        ...(price ? [word(price, 590 - price.length * 8, y + 20)] : []),
      ]),
  },
  cards: {
    step: 120,
    wrap: 'group',
    row: (texts, y, traits = item) =>
      node('group', [0, y, 220, 110], traits, [
        ...texts.flatMap((text, at) =>
          text ? word(text, 10, y + at * 25, at ? 'text' : 'heading', at ? 17 : 21) : [],
        ),
        ...(texts[1] ? [word('Add to cart', 10, y + 80, 'button')] : []),
      ]),
  },
};

const ordinary = ['nothing', 'toolbar', 'pager', 'total', 'summary', 'other section', 'unmarked row'];
const misleading = ['pinned', 'second group', 'foreign total', 'group title', 'load more', 'placeholder', 'subtotals'];

function draw(layout, records, extra) {
  const { step, row, wrap, hasHeaders } = layouts[layout];
  let y = 0;
  const next = (height) => {
    y += height;
    return y - height;
  };
  const heading = (text, height) => word(text, 0, next(height + 10), 'heading', height);
  const rowOf = (texts, traits = undefined) => row(texts, next(step), traits);
  const bar = (...texts) => line('group')(texts, next(30), {});
  const headers = () => {
    const top = next(30);
    const heads = ['Name', 'State', 'Price'].map((text, at) =>
      node('columnheader', [at * 200, top, 200, 30], {}, [word(text, at * 200 + 10, top + 4)]),
    );
    return node('row', [0, top, 600, 30], item, heads);
  };
  const holder = (fill) => {
    const top = y;
    const children = [...(hasHeaders ? [headers()] : []), ...fill()];
    return node(wrap, [0, top, 600, y - top], wrap === 'group' ? {} : { grouping: Grouping.SECTION }, children);
  };
  const all = (some) => some.map((record) => rowOf(cellsOf(record)));
  const total = (caption, some) => rowOf([caption, '', money(sum(some))]);
  const [head, tail] = [records.slice(0, 2), records.slice(2)];
  const plain = () => holder(() => all(records));
  const bodies = {
    nothing: () => [plain()],
    toolbar: () => [bar(`${records.length} results`), word('Free shipping over $50', 0, next(20)), plain()],
    pager: () => [plain(), bar('Page 1 of 1', 'Next')],
    total: () => [holder(() => [...all(records), total('Total', records)])],
    summary: () => [plain(), bar('Tax', '', '$1.00'), bar('Total', '', money(sum(records) + 100))],
    'other section': () => [
      plain(),
      heading('Offers', 34),
      holder(() => all([{ name: 'Vase', state: 'Late', cents: 1 }])),
    ],
    'unmarked row': () => [
      holder(() => records.map((one, at) => rowOf(cellsOf(one), at === 2 && wrap === 'group' ? {} : item))),
    ],
    pinned: () => [rowOf(cellsOf(records[0]), {}), holder(() => all(records.slice(1)))],
    'second group': () => [holder(() => all(head)), heading('Older', 26), holder(() => all(tail))],
    'foreign total': () => [holder(() => [...all(records), total('Yhteensä', records)])],
    'group title': () => [holder(() => [...all(head), rowOf(['Older']), ...all(tail)])],
    'load more': () => [
      holder(() => [...all(records), { ...rowOf([]), children: [word('Load more', 10, y - step, 'button')] }]),
    ],
    placeholder: () => [holder(() => [...all(records), rowOf([])])],
    subtotals: () => [holder(() => [...all(head), total('Subtotal', head), ...all(tail), total('Subtotal', tail)])],
  };
  const elements = [];
  const add = ({ traits, children }, parent) => {
    const at = elements.push({ ...traits, parent }) - 1;
    for (const child of children) add(child, at);
  };
  add(node('page', [0, 0, 1280, 2000], { grouping: Grouping.PAGE }, [heading('Goods', 34), ...bodies[extra]()]), -1);
  return create(ScreenSchema, { url: 'http://localhost/', elements });
}

/** Relations, each with whether it is true of the records. */
function questionsOn(records, hasHeaders) {
  const rows = { list: 'Goods' };
  const [name, price] = (hasHeaders ? ['Name', 'Price'] : ['title', 'price']).map((text) => ({
    kind: ValueKind.CELL,
    text,
  }));
  const ask = (kind, left, comparison, ...texts) =>
    create(RelationSchema, {
      kind,
      rows,
      left,
      comparison,
      right: texts.map((text) => ({ kind: ValueKind.LITERAL, text })),
    });
  const { COMPARE, EACH, SOME, NONE, ASCENDING, ONLY } = RelationKind;
  const dearest = Math.max(...records.map(({ cents }) => cents));
  const titles = records.map((record) => record.name);
  return [
    ...[-1, 0, 1].map((off) => [
      ask(COMPARE, { kind: ValueKind.COUNT }, Comparison.EQUALS, `${records.length + off}`),
      !off,
    ]),
    ...[records, records.slice(1), records.slice(0, 2), [...records, ...records]].map((some) => [
      ask(COMPARE, { ...price, kind: ValueKind.SUM }, Comparison.EQUALS, money(sum(some))),
      some === records,
    ]),
    [ask(EACH, price, Comparison.BELOW, money(dearest)), false],
    [ask(EACH, price, Comparison.AT_MOST, money(dearest)), true],
    [ask(SOME, price, Comparison.ABOVE, money(dearest)), false],
    [ask(NONE, { ...name, text: 'row' }, Comparison.HAS, 'Late'), records.every(({ state }) => state !== 'Late')],
    [ask(ASCENDING, price, 0), records.every(({ cents }, at) => at === 0 || records[at - 1].cents <= cents)],
    ...[titles, titles.slice(1), titles.slice(0, 2)].map((some) => [ask(ONLY, name, 0, ...some), some === titles]),
  ];
}

function tally(extras) {
  const record = fc.record({
    cents: fc.integer({ min: 101, max: 200_000 }),
    state: fc.constantFrom('Paid', 'Paid', 'Late'),
  });
  const pages = fc.tuple(
    fc.constantFrom(...Object.keys(layouts)),
    fc.constantFrom(...extras),
    fc.array(record, { minLength: 3, maxLength: names.length }),
    fc.boolean(),
  );
  const answers = fc
    .sample(pages, { seed: 20, numRuns: 100, unbiased: true })
    .flatMap(([layout, extra, drawn, isSorted]) => {
      const ordered = isSorted ? drawn.toSorted((a, b) => a.cents - b.cents) : drawn;
      const records = ordered.map((one, at) => ({ ...one, name: names[at] }));
      const screen = draw(layout, records, extra);
      return questionsOn(records, layouts[layout].hasHeaders).map(([relation, isTrue]) => {
        const { holds, unclear, expected, observed } = verifyFact(screen, factOfRelation(relation)).result;
        return { isTrue, holds, unclear, about: `${layout}, ${extra}: ${expected} (${observed})` };
      });
    });
  const where = (isSo) => answers.filter(isSo).map(({ about }) => about);
  return {
    wrongPasses: where(({ isTrue, holds }) => holds && !isTrue),
    wrongFailures: where(({ isTrue, holds, unclear }) => isTrue && !holds && !unclear),
    shareRight: where(({ isTrue, holds, unclear }) => !unclear && holds === isTrue).length / answers.length,
  };
}

test('an ordinary list is read rightly', () => {
  const { shareRight, ...wrong } = tally(ordinary);
  expect(wrong).toEqual({ wrongPasses: [], wrongFailures: [] });
  expect(shareRight).toBeGreaterThan(0.98);
}, 60_000);

test('a misleading list never makes a false relation hold, or a true one fail', () => {
  const { shareRight, ...wrong } = tally(misleading);
  expect(wrong).toEqual({ wrongPasses: [], wrongFailures: [] });
  expect(shareRight).toBeGreaterThan(0.5);
}, 60_000);
