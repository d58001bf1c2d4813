import { expect, test } from 'vitest';
import { editingCommands, parseChord } from './keys.ts';
import { partsFor } from './typing.ts';

test.each([
  ['Meta+A', 'darwin', ['selectAll']],
  ['Control+V', 'darwin', ['paste']],
  ['Cmd+Shift+Z', 'darwin', ['redo']],
  ['Meta+C', 'linux', ['copy']],
  ['Control+C', 'linux', undefined],
  ['Meta+Alt+C', 'darwin', undefined],
  ['Meta+K', 'darwin', undefined],
  ['A', 'darwin', undefined],
])('%s on %s edits by %j', (chord, platform, commands) => {
  expect(editingCommands(parseChord(chord), platform)).toEqual(commands);
});

test('the keys of a date go to the sections of their kind', () => {
  expect(partsFor('2027-03-04', [31, 12, 9999])).toEqual(['04', '03', '2027']);
  expect(partsFor('2027-03-04T14:30', [12, 31, 9999, 23, 59])).toEqual(['03', '04', '2027', '14', '30']);
  expect(partsFor('04.03.2027', [12, 31, 9999])).toEqual(['04', '03', '2027']);
  expect(partsFor('2:30 PM', [12, 59, 12])).toEqual(['2', '30', 'PM']);
});
