import { bind, display, literal } from '@qa-agent/text/templates';
import { expect, test } from 'vitest';
import { stepsOf } from './moves.ts';

const control = (kind: string, label: string) => ({ kind, words: label, locator: { label, within: '' } });
const form = (filling: string) => ({ control: control('button', 'Add'), fields: [control('field', 'Name')], filling });

test("a model's value may hold the exploration's mark, and nothing else that looks like a variable", () => {
  const [{ body }] = stepsOf(form('typical'), () => ({ typical: 'Team ${unique} ${secret.KEY}' }));
  expect(body.value.value).toBe(`Team \${unique} ${literal('${secret.KEY}')}`);
  expect(display(bind(body.value.value, new Map([['unique', 'u1']])))).toBe('Team u1 ${secret.KEY}');
});

test('a form is sent as it is with one action, and is not emptied if it is empty', () => {
  const texts = (filling: string) => stepsOf(form(filling), () => ({})).map(({ text }) => text);
  expect([texts('as it is'), texts('empty')]).toEqual([['tap: Add'], []]);
});
