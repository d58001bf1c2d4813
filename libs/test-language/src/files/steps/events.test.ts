import { expect, test } from 'vitest';
import { bugFields, bugSettingsOf } from '../bug-settings.ts';
import { eventKinds } from './events.ts';

const accepts = (event: object): boolean | undefined => eventKinds[0]?.format.safeParse({ events: [event] }).success;

test('takes values, patterns, presence and counts', () => {
  const properties = { a: '007', b: { matches: 'job-${id}-\\d+' }, c: { present: 'false' } };
  expect(accepts({ name: 'saved', count: '0', properties })).toBe(true);
});

test.each([{ count: '-1' }, { properties: { a: { matches: '(' } } }, { properties: { a: { b: 'c' } } }, { name: '' }])(
  'refuses %j',
  (fields) => expect(accepts({ name: 'saved', ...fields })).toBe(false),
);

test('names no tracker by default, and refuses a repository that would leave its path', () => {
  expect(bugSettingsOf({})).toEqual({});
  expect(bugFields.bugs.safeParse({ github: [{ repo: 'acme/shop', token: 't' }] }).success).toBe(true);
  expect(bugFields.bugs.safeParse({ github: [{ repo: 'acme/..', token: 't' }] }).success).toBe(false);
});
