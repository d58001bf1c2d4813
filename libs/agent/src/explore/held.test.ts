import { create } from '@bufbuild/protobuf';
import { BugKind, LogsSchema, Noise } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { heldStatusOf, metHolds, owesNothingToHolds } from './held.ts';

const ending = (methods: string[], errors = ['TypeError: row 7 is null'], requested = false) => ({
  logs: create(LogsSchema, {
    calls: methods.map((method) => ({ method, kind: 'data', url: '/notes/1', status: heldStatusOf(method) })),
    uncaughtErrors: errors,
    recentErrors: errors.length,
  }),
  heldSinceMs: 0,
  requested,
});
const isFiled = (shown, other, kind = BugKind.UNCAUGHT_EXCEPTION, accepted = shown) =>
  owesNothingToHolds({ kind }, shown, ['POST', 'PUT'], {
    withoutLast: async () => other,
    withSavesAccepted: async () => accepted,
  });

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

test('an exception that changes with the reply to a save stays a doubt', async () => {
  const given = (accepted) => isFiled(ending(['PUT']), ending(['PUT'], []), undefined, accepted);
  expect(await given(ending([], []))).toBe(false);
  expect(await given(ending([], ['TypeError: tags is undefined']))).toBe(false);
  expect(await given(ending([]))).toBe(true);
});

test("a replay has met the holds if one answered the app's own request, on whatever page or site", () => {
  const held = { method: 'POST', kind: 'data', url: 'https://api.example/cart', status: 204, startedAtMs: 9 };
  const met = (call) =>
    metHolds({ logs: create(LogsSchema, { calls: [{ ...held, ...call }] }), heldSinceMs: 5 }, ['POST']);
  expect(met({ noise: Noise.STAGED })).toBe(true);
  const harmless = [
    { startedAtMs: 1 },
    { status: 0 },
    { kind: 'page' },
    { noise: Noise.TELEMETRY },
    { noise: Noise.THIRD_PARTY },
  ];
  expect(harmless.filter(met)).toEqual([]);
});
