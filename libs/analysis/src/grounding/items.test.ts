import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DatasetProblem } from '../golden/problem.ts';
import { parseItems } from './items.ts';

const line = (instruction, box = [1, 2, 3, 4]) => JSON.stringify({ image: 'a.png', size: [10, 10], instruction, box });

test('a byte order mark, CRLF and blank lines change nothing', () => {
  const instructions = fc.array(fc.string({ unit: 'grapheme' }).map((text) => `Tap ${text}.`));
  const property = fc.property(instructions, (texts) => {
    const items = parseItems(`\uFEFF${texts.map((text) => line(text)).join('\r\n\r\n')}\r\n`, '/set/items.jsonl');
    expect(items.map(({ instruction, image }) => [instruction, image])).toEqual(
      texts.map((text) => [text, '/set/a.png']),
    );
  });
  fc.assert(property, { seed: 1 });
});

test('a bad line is named', () => {
  expect(() => parseItems(`${line('x')}\n${line('x', [5, 2, 3, 4])}`, 'f')).toThrow('f:2: box: expected left');
  fc.assert(
    fc.property(fc.json(), (json) => void expect(() => parseItems(json, 'f')).toThrow(DatasetProblem)),
    { seed: 1 },
  );
});
