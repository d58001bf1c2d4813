import { create, fromJsonString } from '@bufbuild/protobuf';
import { TestResultSchema, toStoredJson } from '@qa-agent/proto';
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
