import { create, fromJsonString } from '@bufbuild/protobuf';
import { mendJson, TestResultSchema, toStoredJson } from '@qa-agent/proto';
import { expect, test } from 'vitest';

test.each([
  ['cut 😀'.slice(0, -1), 'cut \uFFFD'],
  ['😀'.slice(1), '\uFFFD'],
  ['whole 😀', 'whole 😀'],
  ['written out: \\ud83d', 'written out: \\ud83d'],
])('%j can be read again', (reason, read) => {
  const stored = toStoredJson(TestResultSchema, create(TestResultSchema, { reason }));
  expect(fromJsonString(TestResultSchema, stored).reason).toBe(read);
});

test('a NUL stays unless it must go, and keys are mended too', () => {
  const json = JSON.stringify({ ['😀'.slice(1)]: 'a\0, and written out: \\u0000' });
  expect(JSON.parse(mendJson(json))).toEqual({ '\uFFFD': 'a\0, and written out: \\u0000' });
  expect(JSON.parse(mendJson(json, { withoutNul: true }))).toEqual({ '\uFFFD': 'a\uFFFD, and written out: \\u0000' });
});
