import { create } from '@bufbuild/protobuf';
import { Affordance, AppearanceSchema, MarkKind, ScreenBaselineSchema, Visibility } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { flawsOn } from '../flaws/flaws.ts';
import { control, heading, part, row, screenOf, table, text } from '../sample-screens.ts';
import { differencesFrom, flawHashesOf, formatThings, isSameScreen, newFlaws, repaintsOf, sketchOf } from './index.ts';

const at = (x, y, width = 100, height = 20) => ({ bounds: { x, y, width, height } });
const page = ({
  names = ['Kettle'],
  help = at(0, 300),
  marks = [],
  font = '900',
  states = ['open'],
  look = '14',
} = {}) => ({
  ...screenOf(
    heading('Shop'),
    table(...names.map((name) => row(text(name, { ref: name }), text('$24')))),
    ...(help ? [control('link', 'Help', { ref: 'help', ...help })] : []),
  ),
  appearance: create(AppearanceSchema, {
    marks,
    font,
    states,
    casts: ['link', 'cell'],
    letterings: [{ cast: 'link', look, ...at(0, 300) }],
  }),
});
const cut = (ref, extent = 0.2) => ({ kind: MarkKind.MARK_CUT, ref, markup: 'a.x', extent, ...at(0, 300) });
const among = (...parties) => [{ ...cut('help'), parties }];
const inWindow = (state) => [{ ...cut('help'), mayBeMeant: true, state }];

function compare(earlier, now) {
  const [old, sketch] = [sketchOf(earlier, ''), sketchOf(now, '')];
  const baseline = create(ScreenBaselineSchema, { ...old, things: formatThings(old.things) });
  if (!isSameScreen(baseline, sketch)) return 'another screen';
  const flaws = newFlaws(flawsOn(now), sketch, baseline, new Set(flawHashesOf(flawsOn(earlier), old)));
  return [
    ...flaws.map(({ rule, mayBeMeant }) => (mayBeMeant ? 'doubt' : rule)),
    ...differencesFrom(baseline, sketch, now).map(({ kind }) => kind),
  ];
}

test.each([
  ['nothing', {}, []],
  ['more rows, which push the rest down', { names: ['Mug', 'Kettle', 'Pot'], help: at(0, 340) }, []],
  ['a link that is elsewhere', { help: at(0, 340) }, ['moved']],
  ['a link far to the side, beside other data', { names: ['Mug'], help: at(200, 300) }, ['moved']],
  ['a link that has grown', { help: at(0, 300, 300, 60) }, ['resized']],
  ['a link that is gone', { help: null }, ['gone']],
  ['a text that is now cut', { marks: [cut('help')] }, ['cut-off']],
  ['a window that cuts under the same markup', { marks: inWindow('open') }, ['cut-off']],
  ['a window that cuts under other markup', { marks: inWindow('folded'), states: ['folded'] }, ['doubt']],
  ['a window that cuts beside other data', { marks: inWindow('open'), names: ['Mug'] }, ['doubt']],
  ['a cut among things that are cast as they were', { marks: among('link', 'cell') }, ['cut-off']],
  ['a cut of what has a place for the first time', { marks: among('placed link') }, ['cut-off']],
  ['a cut in which a newcomer takes part', { marks: among('link', 'stamp') }, ['doubt']],
  ['a text that is mirrored beside other data', { names: ['Mug'], look: '14,turned' }, ['restyled']],
  ['a text that is tiny', { look: '4' }, ['restyled']],
  ['a text that is a little larger', { look: '16' }, []],
  ['a text that its box now hides', { look: '14,hidden' }, ['restyled']],
  ['longer data that is cut', { names: ['A long kettle'], marks: [cut('A long kettle')] }, []],
  ['a letter lost to a wider font', { font: '980', marks: [cut('help')] }, []],
  ['half a text lost in another font', { font: '980', marks: [cut('help', 0.5)] }, ['cut-off']],
])('%s', (_, change, found) => {
  expect(compare(page(), page(change))).toEqual(found);
});

test('a tab that is a little wider may nudge its line by as much, and no more', () => {
  const tabs = (width, next) =>
    screenOf(control('link', 'Code', at(0, 0, width)), control('link', 'Wiki', at(next, 0)));
  expect(compare(tabs(100, 100), tabs(118, 118))).toEqual([]);
  expect(compare(tabs(100, 100), tabs(118, 190))).toEqual(['moved']);
  expect(compare(tabs(100, 100), tabs(150, 150))).toEqual(['resized', 'moved']);
});

test('a sentence that a style has split is no other data', () => {
  const line = (wording, marks, ...texts) => ({
    ...screenOf(heading('Shop'), ...texts.map((one, column) => text(one, { ref: one, ...at(column * 50, 300) }))),
    appearance: create(AppearanceSchema, { marks, wording }),
  });
  const whole = line('same', [], 'Welcome, Ada');
  expect(compare(whole, line('same', [cut('Ada')], 'Welcome,', 'Ada'))).toEqual(['cut-off']);
  expect(compare(whole, line('other', [cut('Adalbert')], 'Welcome,', 'Adalbert'))).toEqual([]);
});

test('a box that begins to scroll is no other data, and one that is scrolled is', () => {
  const list = (y, wrap = (one) => one) => screenOf(heading('Shop'), wrap(table(row(text('Kettle', at(0, y))))));
  const pane = (y) => (one) => part({ role: 'group', scroll: { x: 0, y } }, one);
  const tall = list(140);
  tall.elements[0].scroll = { x: 0, y: 0 };
  expect(compare(list(100), tall)).toEqual(['moved']);
  expect(compare(list(100), list(140, pane(0)))).toEqual(['moved']);
  expect(compare(list(100), list(60, pane(40)))).toEqual([]);
});

test('an image that is pushed out of view is no other data, and another image is', () => {
  const image = (name, y) => ({ kind: MarkKind.MARK_IMAGE, markup: name, ...at(400, y) });
  const cards = (y, mark) => ({
    ...screenOf(heading('Shop'), table(row(text('Kettle', at(0, y))))),
    appearance: create(AppearanceSchema, { marks: [mark] }),
  });
  expect(compare(cards(100, image('pot', 200)), cards(300, image('pot', 5000)))).toEqual(['moved', 'gone']);
  expect(compare(cards(100, image('pot', 200)), cards(300, image('mug', 5000)))).toEqual([]);
});

test('data in another pane pushes nothing', () => {
  const panes = (tip, marks, accepts) => ({
    ...screenOf(
      heading('Shop'),
      part({ role: 'group', accepts }, control('link', 'Help', { ref: 'help', ...at(0, 300) })),
      text(tip, at(900, 300)),
    ),
    appearance: create(AppearanceSchema, { marks }),
  });
  const found = (accepts) => compare(panes('A tip', [], accepts), panes('Another', [cut('help')], accepts));
  expect([found([]), found([Affordance.SCROLLABLE])]).toEqual([[], ['cut-off']]);
});

test('a control that leaves the view beside other data is a change, unless the data takes its place', () => {
  const form = (save, ...more) =>
    screenOf(heading('Shop'), control('button', 'Save', save), ...more, text('Terms', at(0, 500)));
  const away = { ...at(0, 900), visibility: Visibility.SCROLLED_OUT };
  expect(compare(form(at(0, 100)), form(away, text('Later', at(300, 400))))).toEqual(['gone']);
  expect(compare(form(at(0, 100)), form(away, text('Later', at(0, 100))))).toEqual([]);
});

test('a page that has lost its styles is a change, whatever else it then shows', async () => {
  const drawn = (y, words, font, paint) => ({
    ...screenOf(text('Shop', at(0, y)), text(words, at(0, y + 50))),
    appearance: create(AppearanceSchema, { font, paint }),
  });
  const was = sketchOf(drawn(100, 'Kettle', '900', 'a'), '');
  const baseline = create(ScreenBaselineSchema, { ...was, things: formatThings(was.things) });
  const found = async (screen) => (await repaintsOf(baseline, sketchOf(screen, ''), screen)).map(({ key }) => key);
  expect(await found(drawn(400, 'A hidden menu', '800', 'b'))).toEqual(['page']);
  expect(await found(drawn(400, 'A sale in red', '900', 'b'))).toEqual([]);
});

test('an old flaw is not new under another class name', () => {
  expect(compare(page({ marks: [cut('help')] }), page({ marks: [{ ...cut('help'), markup: 'a.y' }] }))).toEqual([]);
});

test('pale days among dark ones may be meant, and a calendar that is all pale is not', () => {
  const days = ['17', '18', '19'];
  const calendar = (pale) => ({
    ...screenOf(...days.map((day, column) => control('button', day, { ref: day, ...at(column * 120, 0) }))),
    appearance: create(AppearanceSchema, {
      marks: pale.map((ref) => ({ ...cut(ref, 1.6), kind: MarkKind.MARK_FAINT })),
    }),
  });
  const baseline = create(ScreenBaselineSchema, { things: formatThings(sketchOf(calendar([]), '').things) });
  const doubtsOn = (now) => newFlaws(flawsOn(now), sketchOf(now, ''), baseline, new Set()).map((one) => one.mayBeMeant);
  expect(doubtsOn(calendar(['17']))).toEqual([true]);
  expect(doubtsOn(calendar(days))).toEqual([false, false, false]);
});

test('a screen with other texts and controls has never been seen', () => {
  expect(compare(page(), screenOf(heading('Sign in'), control('button', 'Enter')))).toBe('another screen');
});

test("a phone's views are compared in the same way", () => {
  const phone = (price) => ({ ...screenOf(text('Kettle', at(0, 0)), text('$24', price)), url: 'app://shop/' });
  expect(compare(phone(at(200, 0)), phone(at(20, 0)))).toEqual(['overlap', 'moved']);
});
