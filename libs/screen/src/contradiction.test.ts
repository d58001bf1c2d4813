import { Grouping, MissReason } from '@qa-agent/proto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contradictionOf } from './contradiction.ts';
import { control, part, row, screenOf, table, text } from './sample-screens.ts';
import { findBySignature, signatureOf } from './signature.ts';

/** A table whose rows each have a button, with the row's position as its ref. */
const listOf = (...rows) =>
  screenOf(
    table(
      ...rows.map((cells, at) => row(...cells.map((words) => text(words)), control('button', 'Go', { ref: `${at}` }))),
    ),
  );
const indexOf = (screen, ref) => screen.elements.findIndex((element) => element.ref === ref);
const learn = (screen, ref, sentence = '') => signatureOf(screen, indexOf(screen, ref), [], sentence);
function refind(signature, screen) {
  const found = findBySignature(screen, signature);
  return found.index === undefined ? MissReason[found.reason] : screen.elements[found.index].ref;
}

describe('a row is anchored on what the sentence names', () => {
  test.each([
    ['Cancel order 1002', ['Today', '#1002'], ['Yesterday', '#1001'], '#1002'],
    ['Cancel the pending order 1002', ['Pending', 'Order 1002'], ['Sent', 'Order 1001'], 'Order 1002'],
    ['Make Bob an Admin', ['Bob Smith', 'Admin'], ['Alice', 'Viewer'], 'Bob Smith'],
    ['Set the quantity to 2', ['Teapot', '2'], ['Mug', '1'], 'Teapot'],
  ])('%s', (sentence, own, other, anchor) => {
    expect(learn(listOf(own, other), '0', sentence).item).toEqual([anchor]);
    expect(learn(listOf(own), '0', sentence).item).toEqual([anchor]);
  });

  test('so no other order is acted on, whatever the memory was anchored on', () => {
    const order = fc.tuple(fc.integer({ min: 1001, max: 1006 }), fc.constantFrom('Today', 'Yesterday', 'Pending'));
    const orders = fc.uniqueArray(order, { minLength: 1, selector: ([id]) => id });
    const property = fc.property(orders, orders, fc.constantFrom('Order ', '#', ''), (then, now, prefix) => {
      const draw = (rows) => listOf(...rows.map(([id, status]) => [`${prefix}${id}`, status]));
      const [[id]] = then;
      const [sentence, screen] = [`Cancel order ${id}`, draw(now)];
      const position = now.findIndex(([other]) => other === id);
      expect(refind(learn(draw(then), '0', sentence), screen)).toBe(position < 0 ? 'OTHER_CONTEXT' : `${position}`);
      for (const at of now.keys())
        expect(contradictionOf(screen, indexOf(screen, `${at}`), sentence) === undefined).toBe(at === position);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe('the first row', () => {
  function judge(sentence, rows) {
    const screen = listOf(...rows);
    // A button usually says what the sentence does.
    const [verb] = sentence.match(/^[a-z]+|削除/i);
    for (const button of screen.elements.filter(({ ref }) => ref)) Object.assign(button, { name: verb, text: verb });
    return contradictionOf(screen, indexOf(screen, '0'), sentence);
  }
  const jobs = [
    ['Backend engineer', 'Join the data team for a job in Oslo'],
    ['Data analyst', 'Lima'],
  ];
  const people = [
    ['Alice', 'Viewer'],
    ['Bob Smith', 'Admin'],
  ];

  test('contradicts a sentence that names another, and says so', () => {
    expect(judge('Save the Data analyst job', jobs)).toBe(
      'button "Save" is in "Backend engineer", and the step names "Data analyst"',
    );
  });

  test.each([
    ['Delete Bob', people],
    ['Cancel order 1002', [['Today', 'Order 1003']]],
    ['Save the Data analyst job', [['Data engineer'], ['Data analyst']]],
    ['Delete Bob Smith', [['Bob'], ['Bob Smith']]],
    ['Pay INV-2', [['INV-3', 'Open']]],
    [
      'Cancel the pending order 1002',
      [
        ['Order 1003', 'Pending'],
        ['Order 1002', 'Sent'],
      ],
    ],
    ['山田を削除する', [['佐藤'], ['山田']]],
  ])('contradicts "%s"', (sentence, rows) => expect(judge(sentence, rows)).toBeDefined());

  test.each([
    ['Save the Backend engineer and Data analyst jobs', jobs],
    ['Save a job', jobs],
    [
      'Mark an order as Sent',
      [
        ['Order 1003', 'Pending'],
        ['Order 1002', 'Sent'],
      ],
    ],
    ['Save the job in Oslo', jobs],
    ['Make the first user an Admin', people],
    ['Delete Alice and Bob', people],
    ['Delete Bob', [['Bob'], ['Bob Smith']]],
    ['Delete everyone except Bob Smith', people],
    ['Delete the user above Bob Smith', people],
    ['Cancel orders 1001 to 1005', [['Order 1003'], ['Order 1001']]],
    ['Cancel orders 1001 and 1002', [['Order 1002'], ['Order 1001']]],
    ['Set quantity 3', [['Blue mug', 'Quantity 1']]],
    ['Refund 25 on the first order', [['Order 1003']]],
    ['Add a user to Groups', [['Users'], ['Groups']]],
  ])('does not contradict "%s"', (sentence, rows) => expect(judge(sentence, rows)).toBeUndefined());
});

describe("a control's label is no context", () => {
  const iconButton = (label) => part(control('button', label).traits, part({ role: 'img', name: 'icon' }), text(label));

  test('beside another control', () => {
    const form = (ref, ...more) => part({ role: 'group' }, ...more, control('button', 'Add new session', { ref }));
    expect(learn(screenOf(form('own', iconButton('Remove')), form('other')), 'own').section).toBe('');
    const lone = screenOf(
      row(control('link', 'Remove', { link: 'http://localhost/#' }), control('button', 'Add', { ref: 'own' })),
    );
    expect(learn(lone, 'own').item).toEqual([]);
  });

  test('in a dialog, though memory that says so still fits', () => {
    const screen = screenOf(
      part(
        { role: 'dialog', grouping: Grouping.DIALOG },
        iconButton('Close'),
        control('button', 'Yes', { ref: 'yes' }),
      ),
    );
    expect(learn(screen, 'yes').dialog).toBe('');
    expect(refind({ ...learn(screen, 'yes'), dialog: 'Close' }, screen)).toBe('yes');
  });
});

describe('a change of role', () => {
  const checkout = (role) => control(role, 'Checkout', { ref: role });
  const button = learn(screenOf(checkout('button')), 'button');

  test('alone is no miss', () => {
    for (const role of ['link', 'tab', 'menuitem']) expect(refind(button, screenOf(checkout(role)))).toBe(role);
    expect(refind(button, screenOf(checkout('link'), checkout('button')))).toBe('button');
  });

  test('may take a link out of its sentence', () => {
    const line = (who, ...links) =>
      part(
        { role: 'text', text: `Hello ${who} Help ${links.length ? 'Checkout' : ''}` },
        control('link', 'Help'),
        ...links,
      );
    const link = learn(screenOf(line('Bob', checkout('link'))), 'link');
    const beside = (who) => screenOf(part({ role: 'row' }, line(who), checkout('button')));
    expect([refind(link, beside('Bob')), refind(link, beside('Alice'))]).toEqual(['button', 'NOT_FOUND']);
  });

  test('is a miss in another place, to another kind of control, or among several', () => {
    expect(refind(button, screenOf(table(row(text('Bob'), checkout('link')))))).toBe('NOT_FOUND');
    expect(refind(button, screenOf(checkout('checkbox')))).toBe('NOT_FOUND');
    expect(refind(button, screenOf(checkout('link'), checkout('tab')))).toBe('NOT_FOUND');
  });

  test('is not assumed of a namesake that was there before', () => {
    const both = screenOf(checkout('link'), checkout('button'));
    expect(refind(learn(both, 'button'), both)).toBe('button');
    expect(refind(learn(both, 'button'), screenOf(checkout('link')))).toBe('NOT_FOUND');
  });
});

test("a row's checkbox is found after it has gained a name", () => {
  const users = (named) =>
    screenOf(
      table(
        ...['alice', 'bob'].map((who) =>
          row(control('checkbox', named ? `Select ${who}` : '', { text: '', ref: who }), text(who)),
        ),
      ),
    );
  expect(refind(learn(users(false), 'bob'), users(true))).toBe('bob');
});
