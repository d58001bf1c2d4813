import { expect, test } from 'vitest';
import { toStrictSchema } from '../client/strict-schema.ts';
import { relationFormat, relationToFact } from './relations.ts';

test('a key that does not apply may be left out, null or empty', () => {
  const unused = ['text', 'in', 'times', 'empty', 'position', 'before', 'where', 'op'];
  const [bare, ...others] = [[], unused.map(() => null), ['', '', '', '', 0, 0, [], '+']].map((blanks) => {
    const left = { of: 'count', list: 'Cart', ...Object.fromEntries(blanks.map((blank, at) => [unused[at], blank])) };
    return relationToFact(
      relationFormat.parse({ kind: 'compare', left, right: [{ ...left, of: 'literal', text: 2 }] }),
    );
  });
  expect(bare?.relation?.right[0]?.text).toBe('2');
  expect(others).toEqual([bare, bare]);
});

test('its strict schema has few unions', () => {
  expect(JSON.stringify(toStrictSchema(relationFormat)).match(/anyOf/g)).toHaveLength(2);
});
