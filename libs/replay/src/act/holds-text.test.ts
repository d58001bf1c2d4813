import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holdsText } from './holds-text.ts';

const holds = (typed, value, traits = {}) => holdsText({ value, inputType: '', role: 'textbox', ...traits }, typed);

test.each([
  ['2025550142', '(202) 555-0142'],
  ['2025550142', '+1 (202) 555-0142'],
  ['(202) 555-0142', '2025550142'],
  ['202555', '(202) 555-____'],
  ['4242 42424242', '4242 4242 4242'],
  ['gb82west', 'GB82 WEST'],
  ['12.5', '$12.50'],
  ['1234', 'USD 1,234.00'],
  ['1234,5', '1.234,50 €'],
  ['-5', '-$5.00'],
  ['12', '12 kg'],
  ['3/4/2027', '03/04/2027'],
  ['2:30 PM', '02:30 PM'],
  ['', '(___) ___-____'],
])('%j is formatted as %j', (typed, value) => expect(holds(typed, value)).toBe(true));

test.each([
  ['12.50', '$1,250'],
  ['12.50', '1250'],
  ['1234.50', '$0.50'],
  ['-5', '5'],
  ['5', '-5'],
  ['007', '7'],
  ['2027-03-04', '20/27/0304'],
  ['03/04/2027', '04/03/2027'],
  ['Ada Lovelace', 'AdaLovelace'],
  ['a@b.c', 'abc'],
  ['new', 'oldnew'],
  ['12', 'old12'],
  ['', 'old'],
  ['...', ''],
])('%j has not taken if the field holds %j', (typed, value) => expect(holds(typed, value)).toBe(false));

test('a slider, sections and an editor are read as they show their values', () => {
  expect(holds('25', '25.0 degrees Celsius', { role: 'slider' })).toBe(true);
  expect(holds('25', '26.0 degrees Celsius', { role: 'slider' })).toBe(false);
  expect(holds('High', 'Low', { role: 'slider' })).toBe(false);
  expect(holds('2027-03-04', '04.03.2027', { inputType: 'sections' })).toBe(true);
  expect(holds('2027-03-04', '04.MM.2027', { inputType: 'sections' })).toBe(false);
  const lines = [...'abcdefghij'];
  expect(holds(lines.join('\n'), lines.slice(-4).join('\n'), { inputType: 'code' })).toBe(true);
  expect(holds(lines.join('\n'), lines.slice(0, 4).join('\n'), { inputType: 'code' })).toBe(false);
});

test.each([
  ['2027-03-04', 'March 04 2027', true],
  ['2027-03-04', '4. März 2027', true],
  ['2027-03-04', '4 марта 2027', true],
  ['03/04/2027', 'Mar 4, 2027', true],
  ['2027-03-04', 'April 03 2027', false],
  ['03/04/2027', '04 Mar 2027', false],
  ['2027-03-04', 'MMMM 04 2027', false],
  ['03/04/2027 2:30 PM', 'Mar 04 2027 02:30 AM', false],
])('whether %j is shown by the sections %j: %j', (typed, value, isSo) =>
  expect(holdsText({ value, inputType: 'sections', role: 'textbox' }, typed, ['de', 'ru', 'not a tag'])).toBe(isSo),
);

test('no mask makes up for a digit that is lost or changed', () => {
  const mask = (digits) => digits.replace(/^(...)(...)/, '($1) $2-');
  const property = fc.property(
    fc.stringMatching(/^[1-9]{10}$/),
    fc.nat(9),
    fc.constantFrom('', '0'),
    (digits, at, other) => {
      const spoilt = digits.slice(0, at) + other + digits.slice(at + 1);
      return holds(digits, mask(digits)) && !holds(digits, mask(spoilt));
    },
  );
  fc.assert(property, { seed: 1 });
});
