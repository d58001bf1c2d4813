import { Affordance, Grouping, Visibility } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { elementTable } from './element-table.ts';
import { contentFirst } from './prominence.ts';
import { control, heading, part, row, screenOf, table, text } from './sample-screens.ts';

const field = (traits) => part({ role: 'textbox', accepts: [Affordance.EDITABLE], ...traits });
const item = (...parts) => part({ role: 'listitem', grouping: Grouping.ITEM }, ...parts);
const list = (...parts) => part({ role: 'list', grouping: Grouping.SECTION }, ...parts);
const linesOf = (screen, budget) =>
  elementTable(screen, budget)
    .replace(/ @\d+,\d+/g, '')
    .split('\n')
    .slice(1);

test('a field is known by its label or its placeholder, never by an asterisk or a counter', () => {
  const screen = screenOf(
    text('Name:'),
    field({ name: 'Name:' }),
    text('Email'),
    field({ name: '*' }),
    field({ name: '0 / 0', placeholder: 'Comment', value: 'Fine' }),
  );
  expect(linesOf(screen)).toEqual([
    '[2] textbox "Name:" type',
    '[3] text "Email"',
    '[4] textbox type',
    '[5] textbox value="Fine" placeholder="Comment" type',
  ]);
});

test('empty items and mere wrappers get no row, and an icon with a tooltip is described once', () => {
  const icon = control('button', '', { tooltip: 'Archive', hint: 'icon icon-box' });
  expect(linesOf(screenOf(list(item(), item(part({ role: 'group' })), item(icon), item(text('Milk')))))).toEqual([
    '[1] list',
    ' [6] button tooltip="Archive"',
    ' [7] listitem',
    '  [8] text "Milk"',
  ]);
});

test('only headings are listed behind a dialog, unless there is no limit', () => {
  const behind = { visibility: Visibility.BEHIND_MODAL };
  const screen = screenOf(
    part({ role: 'heading', text: 'Orders', ...behind }),
    table(row(text('1002', behind), control('button', 'Cancel', behind))),
    control('button', 'Confirm'),
  );
  expect(linesOf(screen)).toEqual([
    '[1] heading "Orders" behind-dialog',
    '[6] button "Confirm"',
    '(2 elements behind the dialog are not listed)',
  ]);
  expect(linesOf(screen, Infinity).join()).toContain('"Cancel" behind-dialog');
});

test('sixty minutes share a line, keep their numbers and states, and leave room for the rest', () => {
  const minutes = Array.from({ length: 60 }, (_, at) => item(control('button', `${at}`, { selected: at === 45 })));
  const save = control('button', 'Save', { visibility: Visibility.SCROLLED_OUT });
  const lines = linesOf(screenOf(list(...minutes), save), 1000);
  expect(lines).toEqual(['[1] list', expect.stringMatching(/^ \[3\] button "0", /), '[122] button "Save" offscreen']);
  expect(lines[1]).toContain(', [93] "45" selected, [95] "46"');
});

test('an excerpt begins with notices and content, and ends with the navigation', () => {
  const screen = screenOf(
    part({ role: 'navigation' }, text('Home')),
    control('link', 'Sign out'),
    heading('Orders'),
    part({ role: 'alert', grouping: Grouping.NOTICE }, text('Not saved')),
  );
  expect(contentFirst(screen, [2, 3, 4, 6])).toEqual([6, 4, 3, 2]);
});
