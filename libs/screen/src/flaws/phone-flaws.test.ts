import { Affordance } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { control, part, screenOf, text } from '../sample-screens.ts';
import { flawsOn } from './flaws.ts';

const at = (x, y, width = 100, height = 40) => ({ bounds: { x, y, width, height } });
const rulesOn = (...parts) => flawsOn({ ...screenOf(...parts), url: 'app://shop/' }).map(({ rule }) => rule);
const pane = (scrollLimit, ...parts) => part({ role: 'list', accepts: [Affordance.SCROLLABLE], scrollLimit }, ...parts);

test('views that lie on each other, or off the edge, are flaws', () => {
  expect(rulesOn(text('Kettle', at(0, 0)), text('$24', at(30, 0)))).toEqual(['overlap']);
  expect(rulesOn(control('button', 'Pay', at(0, 0)), control('button', 'Help', at(10, 0)))).toEqual(['covered']);
  expect(rulesOn(text('Total to pay', at(1230, 0)))).toEqual(['cut-off']);
});

test('a button afloat over a list, a badge, a label in its field and a carousel are not', () => {
  expect(rulesOn(pane({ y: 1 }, control('button', 'Row', at(0, 0))), control('button', 'Add', at(0, 0)))).toEqual([]);
  expect(rulesOn(text('Inbox', at(0, 0, 400)), text('12', at(370, 10, 20, 20)))).toEqual([]);
  const field = control('textbox', 'Email', { ...at(0, 0), accepts: [Affordance.EDITABLE] });
  expect(rulesOn(field, text('Your address', at(0, 0)))).toEqual([]);
  expect(rulesOn(pane({ x: 1 }, text('Next card', at(1230, 0))))).toEqual([]);
});
