import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pickerValue } from './picker-value.ts';

test('reads back any moment as each locale prints it', () => {
  const moments = fc.date({ min: new Date('1900-01-01'), max: new Date('2200-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(moments, fc.constantFrom('en-US', 'en-GB', 'de-DE', 'ja-JP', 'fr-FR'), (moment, locale) => {
      const day = moment.toLocaleDateString(locale, { timeZone: 'UTC' });
      const clock = moment.toLocaleTimeString(locale, { timeZone: 'UTC', timeStyle: 'short' });
      expect(pickerValue('date', day, locale)).toBe(moment.toJSON().slice(0, 10));
      expect(pickerValue('datetime-local', `${day}, ${clock}`, locale)).toBe(moment.toJSON().slice(0, 16));
    }),
    { seed: 4 },
  );
});

test.each([
  ['date', '02/30/2027'],
  ['date', '13/01/2027'],
  ['date', '01/02/27'],
  ['time', '13:00 PM'],
  ['text', '01/02/2027'],
])('leaves a %s of %s alone', (type, text) => {
  expect(pickerValue(type, text, 'en-US')).toBe(text);
});
