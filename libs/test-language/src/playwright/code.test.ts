import { literal } from '@qa-agent/text/templates';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expression } from './code.ts';

const evaluate = (code: string) =>
  new Function('secret', 'values', `return ${code}`)((name) => `<${name}>`, { unique: 'u1' });
const awkward = fc.string({ unit: fc.constantFrom(...'\'"`\\${}\n\u2028a.', 'secret.', '👩‍💻') });

test('any text stays that text in a spec', () => {
  fc.assert(
    fc.property(awkward, (text) => evaluate(expression('${value}', new Map([['value', literal(text)]]))) === text),
    { seed: 1 },
  );
});

test('secrets and the unique value are looked up as the spec runs', () => {
  expect(evaluate(expression('${user}+${unique}: ${secret.PIN}', new Map([['user', 'ada']])))).toBe('ada+u1: <PIN>');
});
