import { create } from '@bufbuild/protobuf';
import { Affordance, FactKind, FactSchema, Grouping, Visibility } from '@qa-agent/proto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { turnedTrue, verifyFact } from './facts.ts';
import { control, heading, part, row, screenOf, table, text } from './sample-screens.ts';

const shows = (words, more = {}) => create(FactSchema, { kind: FactKind.SHOWS, text: words, ...more });
const lacks = (words, more = {}) => shows(words, { kind: FactKind.LACKS, ...more });
const counts = (words, value, more = {}) => shows(words, { kind: FactKind.HAS_COUNT, value: `${value}`, ...more });
const resultOf = (screen, fact) => verifyFact(screen, fact).result;
function answer(screen, fact) {
  const { holds, unclear } = resultOf(screen, fact);
  return holds ? 'yes' : unclear ? 'unclear' : 'no';
}
const saying = (...texts) => screenOf(...texts.map((words) => text(words)));
const cells = (...texts) => row(...texts.map((words) => text(words)));
const headers = (...texts) => row(...texts.map((words) => part({ role: 'columnheader' }, text(words))));
const group = (...parts) => part({ role: 'group' }, ...parts);
const notice = (...parts) => part({ role: 'status', grouping: Grouping.NOTICE }, ...parts);
/** The fact as a passing run leaves it. */
const after = (screen, fact) => ({ ...fact, matched: resultOf(screen, fact).fact.matched });

describe('a check remembers the text that it matched', () => {
  test.each([
    ['Paid', 'Paid', 'Not paid', 'unclear'],
    ['confirmed', 'Order #1042 confirmed', 'Order #1043 could not be confirmed', 'unclear'],
    ['paid', 'Not shipped, paid', 'Not shipped, not paid', 'unclear'],
    ['保存', '保存しました', '保存できませんでした', 'unclear'],
    ['confirmed', 'Order #1042 confirmed', 'Order #k3x9 confirmed', 'yes'],
    ['Booking confirmed', 'Booking confirmed: HWRMLD', 'Booking confirmed: QXZKPT', 'yes'],
    ['confirmed', 'Booking #HWRMLD confirmed', 'Booking #KABOTE confirmed', 'yes'],
    ['Booking', 'Booking: HWRMLD', 'Booking: FAILED', 'unclear'],
    ['Payment', 'Payment: APPROVED', 'Payment: DECLINED', 'unclear'],
    ['Paid', 'Paid', 'NOT PAID', 'unclear'],
    ['Inbox', 'Inbox', 'Inbox (3)', 'yes'],
    ['Cart', 'Cart: 1 item', 'Cart: 2 items', 'yes'],
    ['Saved', 'Saved on 3 May', 'Saved yesterday', 'yes'],
    ['Paid', 'Paid in full', 'Paid', 'yes'],
    ['Paid', 'Paid', 'Open', 'no'],
  ])('%s, once in "%s" and now in "%s": %s', (words, was, is, expected) => {
    expect(answer(saying(is), after(saying(was), shows(words)))).toBe(expected);
  });

  test('and says both wordings', () => {
    expect(resultOf(saying('Not paid'), after(saying('Paid'), shows('Paid'))).observed).toBe(
      'it only shows in "Not paid", and was "Paid" when the test last passed',
    );
  });

  test('but never one that did not count', () => {
    expect(after(saying('Not paid', 'Paid'), shows('Paid', { matched: ['paid'] })).matched).toEqual(['paid']);
  });

  test('as a few short templates', () => {
    const texts = [...'abcdefg'].map((letter) => `Paid \${${letter}}`);
    expect(after(saying(...texts), shows('Paid')).matched).toEqual(
      [...'abcde'].map((letter) => `paid \${$}{${letter}}`),
    );
    const long = saying(`${'far '.repeat(200)}paid${' away'.repeat(200)}`);
    expect(after(long, shows('Paid')).matched[0].length).toBeLessThan(200);
  });

  test('in a notice, whether or not that is still there', () => {
    const fact = after(screenOf(notice(text('Saved'), control('button', 'Undo'))), shows('Saved'));
    expect(answer({ ...saying(), passedNotices: ['Saved\nUndo'] }, fact)).toBe('yes');
    expect(answer({ ...saying(), passedNotices: ['Not saved'] }, fact)).toBe('unclear');
  });

  test('for a count', () => {
    const fact = after(saying('Paid', 'Paid'), counts('Paid', 2));
    expect(answer(saying('Paid', 'Not paid'), fact)).toBe('unclear');
    expect(answer(saying('Paid'), fact)).toBe('no');
  });

  test('and one that was learned whole is not met by a longer text that was there too', () => {
    const { fact } = resultOf(saying('Saved searches', 'Saved'), shows('Saved'));
    expect(answer(saying('Saved searches'), fact)).toBe('unclear');
    expect(answer(saying('Saved (2)'), fact)).toBe('yes');
  });

  test('so other numbers always pass, and a new word beside the match never does', () => {
    const words = fc.array(fc.constantFrom('order', 'was', 'the', '7', '1042', '·', '件'), { maxLength: 30 });
    const property = fc.property(words, words, fc.nat(), (left, right, number) => {
      const fact = after(saying([...left, 'paid', ...right].join(' ')), shows('paid'));
      expect(answer(saying([...left, 'paid', ...right].join(' ').replace(/\d+/g, `${number}`)), fact)).toBe('yes');
      expect(answer(saying([...left, 'never paid', ...right].join(' ')), fact)).toBe('unclear');
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('what is shown', () => {
  test('a placeholder is no value', () => {
    const form = screenOf(control('textbox', '', { placeholder: 'e.g. Buy milk', accepts: [Affordance.EDITABLE] }));
    expect(answer(form, shows('Buy milk'))).toBe('unclear');
    expect(answer(form, lacks('Buy milk'))).toBe('yes');
    expect(answer(form, lacks('e.g. Buy milk'))).toBe('no');
  });

  test('quotes around a text are not looked for', () => {
    expect(answer(saying('Hello world'), lacks('“Hello world”'))).toBe('no');
    expect(answer(saying('Hello world'), shows('« Hello world »'))).toBe('yes');
  });

  test('text behind a dialog is neither shown nor gone', () => {
    const screen = screenOf(text('Blue mug', { visibility: Visibility.BEHIND_MODAL }));
    for (const fact of [shows('Blue mug'), lacks('Blue mug'), counts('Blue mug', 0)])
      expect(answer(screen, fact)).toBe('no');
  });

  test('two cells are not one number', () => {
    expect(
      answer(
        screenOf(
          table(
            row(
              text('Mugs', { bounds: { x: 0, y: 60, width: 50, height: 20 } }),
              text('2'),
              text('150', { bounds: { x: 300, y: 60, width: 50, height: 20 } }),
            ),
          ),
        ),
        shows('Mugs 2'),
      ),
    ).toBe('yes');
  });
});

describe('in', () => {
  const staff = (role) =>
    screenOf(table(headers('Name', 'Role', 'Manager'), cells('Alice', 'Admin', 'Bob'), cells('Bob', role, 'Carol')));

  test('is the row that the text leads, not one that mentions it', () => {
    expect(answer(staff('Admin'), shows('Admin', { within: 'Bob' }))).toBe('yes');
    expect(answer(staff('Viewer'), shows('Admin', { within: 'Bob' }))).toBe('no');
    expect(answer(staff('Viewer'), lacks('Admin', { within: 'Bob' }))).toBe('yes');
  });

  test('is the column under a header, unless a row has that title', () => {
    expect(answer(staff('Viewer'), shows('Carol', { within: 'Manager' }))).toBe('yes');
    expect(answer(staff('Viewer'), shows('Carol', { within: 'Role' }))).toBe('no');
    const bill = screenOf(table(headers('Item', 'Total'), cells('Mug', '$30'), cells('Total', '$35')));
    expect(answer(bill, shows('$35', { within: 'Total' }))).toBe('yes');
    expect(answer(bill, shows('$30', { within: 'Total' }))).toBe('no');
  });

  test('is ambiguous between rows that disagree', () => {
    const bills = (status) => screenOf(table(cells('Bob', 'Paid'), cells('Bob', status)));
    expect(answer(bills('Paid'), shows('Paid', { within: 'Bob' }))).toBe('yes');
    expect(answer(bills('Open'), shows('Paid', { within: 'Bob' }))).toBe('unclear');
    expect(answer(bills('Open'), lacks('Paid', { within: 'Bob' }))).toBe('unclear');
  });

  test.each([
    ['one text', () => group(text('Subtotal: $30'), text('Total: $35'))],
    ['two texts', () => group(text('Subtotal'), text('$30'), text('Total'), text('$35'))],
    [
      'a term',
      () =>
        group(
          part({ role: 'term' }, text('Subtotal'), text('$30')),
          part({ role: 'term' }, text('Total'), text('$35')),
        ),
    ],
  ])('is a caption with its value, as %s', (_, totals) => {
    const screen = screenOf(totals());
    expect(answer(screen, shows('$35', { within: 'Total' }))).toBe('yes');
    expect(answer(screen, shows('$30', { within: 'Total' }))).toBe('no');
    expect(answer(screen, shows('$35', { within: 'Subtotal' }))).toBe('no');
  });

  test('is the whole card for a value in it', () => {
    const card = screenOf(group(text('Name: Bob'), text('Role: Admin')));
    expect(answer(card, shows('Admin', { within: 'Bob' }))).toBe('yes');
  });

  test('is not made ambiguous by a menu or a notice', () => {
    const menu = part({ role: 'navigation', grouping: Grouping.SECTION }, row(control('link', 'Cart'), text('3')));
    const screen = screenOf(menu, notice(text('Cart'), text('updated')), heading('Cart'), table(cells('Blue mug')));
    expect(answer(screen, shows('Blue mug', { within: 'Cart' }))).toBe('yes');
    expect(answer(screen, shows('3', { within: 'Cart' }))).toBe('yes');
    expect(answer(screen, lacks('Teapot', { within: 'Cart' }))).toBe('yes');
  });

  test('is not made ambiguous by a list of open tabs', () => {
    const tab = part({ role: 'listitem', grouping: Grouping.ITEM }, control('button', '×'), control('link', 'Holiday'));
    const card = part({ role: 'article', grouping: Grouping.ITEM }, heading('Holiday'), text('Pack the tent'));
    expect(answer(screenOf(tab, card), shows('Pack the tent', { within: 'Holiday' }))).toBe('yes');
  });

  test('holds for a row exactly when that row says so, whoever mentions it', () => {
    const names = ['Alice', 'Bob', 'Carol', 'Bob Smith'];
    const details = fc.tuple(fc.constantFrom('Admin', 'Viewer'), fc.constantFrom(...names));
    const property = fc.property(fc.array(details, { minLength: 4, maxLength: 4 }), (rows) => {
      const screen = screenOf(table(...rows.map((rest, at) => cells(names[at], ...rest))));
      for (const [at, within] of names.entries())
        expect(answer(screen, shows('Admin', { within }))).toBe(rows[at][0] === 'Admin' ? 'yes' : 'no');
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

test('a fact that does not hold says whether its place is there', () => {
  const screen = screenOf(control('link', 'Cart'), table(cells('INV-2', 'Open')), control('button', 'Pay'));
  const placeFound = (fact) => resultOf(screen, fact).placeFound;
  const disabled = (label) => shows(label, { kind: FactKind.HAS_STATE, value: 'disabled' });
  expect([shows('Paid', { within: 'INV-2' }), disabled('Pay')].map(placeFound)).toEqual([true, true]);
  const others = [
    shows('Paid', { within: 'INV-3' }),
    shows('Mug', { within: 'Cart' }),
    shows('Paid'),
    disabled('Send'),
  ];
  expect(others.filter(placeFound)).toEqual([]);
});

test('a text has turned true when it shows in a further place, and not when a number beside it changes', () => {
  expect(turnedTrue(saying('Saved searches'), saying('Saved searches', 'Saved'), shows('Saved'))).toBe(true);
  expect(turnedTrue(saying('Saved searches'), saying('Saved searches'), shows('Saved'))).toBe(false);
  expect(turnedTrue(saying('Saved 1 minute ago'), saying('Saved 2 minutes ago'), shows('Saved'))).toBe(false);
});
