import { expect, test } from 'vitest';
import { withEchoedFields } from './echoed-fields.ts';

const url = 'http://app.test/new';
const load = (method, status = 200) => ({ method, status, url });
const typed = { entered: 'Buy milk', element: { name: 'Title' }, loads: [] };

test.each([
  ['a POST', [[load('POST')]], 'Title', true],
  ['two POSTs and a tap', [[load('POST', 422)], [load('POST')], []], 'Title', true],
  ['a POST, in another field', [[load('POST')]], 'Latest', false],
  ['a redirect', [[load('POST', 302), load('GET')]], 'Title', false],
  ['a POST and an open', [[load('POST')], [load('GET')]], 'Title', false],
  ['no load', [[]], 'Title', false],
])('whether a value is still what the test typed after %s', (_, actions, name, edited) => {
  const screen = { url, elements: [{ name, value: 'Buy milk', edited: false }] };
  const history = [typed, ...actions.map((loads) => ({ entered: '', loads }))];
  expect(withEchoedFields(screen, history, ({ loads }) => loads).elements[0].edited).toBe(edited);
});
