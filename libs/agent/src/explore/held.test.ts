import { create } from '@bufbuild/protobuf';
import { BugKind, LogsSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { heldStatusOf, owesNothingToHolds } from './held.ts';

const ending = (methods: string[], errors = ['TypeError: row 7 is null'], requested = false) => ({
  logs: create(LogsSchema, {
    calls: methods.map((method) => ({ method, kind: 'data', url: '/notes/1', status: heldStatusOf(method) })),
    uncaughtErrors: errors,
    recentErrors: errors.length,
  }),
  heldSinceMs: 0,
  requested,
});
const isFiled = (shown, other, kind = BugKind.UNCAUGHT_EXCEPTION) =>
  owesNothingToHolds({ kind }, shown, ['POST', 'PUT'], async () => other);

test('a suspect stands if its replay had nothing held back, or if a refused save alone does not throw it', async () => {
  expect(await isFiled(ending([]), undefined, BugKind.DEAD_CONTROL)).toBe(true);
  expect(await isFiled(ending(['PUT']), ending(['PUT'], ['Error: not saved']))).toBe(true);
});

test.each([
  ['the page took a write for done', ending(['POST']), ending(['POST'], [])],
  ['the control itself asked the server', ending(['PUT'], undefined, true), ending(['PUT'], [])],
  ['the refusal throws it by itself', ending(['PUT']), ending(['PUT'], ['TypeError: row 8 is null'])],
  ['the other replay met no refusal', ending(['PUT']), ending([], [])],
  ['the other replay did not get there', ending(['PUT']), undefined],
  ['it is no exception', ending(['PUT']), ending(['PUT'], []), BugKind.BLANK_PAGE],
])('it stays a doubt if %s', async (_, shown, other, kind = undefined) => {
  expect(await isFiled(shown, other, kind)).toBe(false);
});
