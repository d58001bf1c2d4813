import { create, type MessageInitShape } from '@bufbuild/protobuf';
import { AnalyticsEventSchema, type EventHistory, ExpectedEventSchema } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findChanges } from './find-changes.ts';
import { findMismatch } from './find-mismatch.ts';

const event = (name: string, properties = {}) =>
  create(AnalyticsEventSchema, { name, properties, shape: Object.keys(properties) });
const check = (wanted: MessageInitShape<typeof ExpectedEventSchema>[], events: ReturnType<typeof event>[]) =>
  findMismatch(
    wanted.map((one) => create(ExpectedEventSchema, one)),
    events,
  );

test('checks count, order and absence', () => {
  const events = [event('a'), event('b'), event('b')];
  expect(
    check(
      [
        { name: 'a', count: 1 },
        { name: 'b', count: 2 },
        { name: 'c', count: 0 },
      ],
      events,
    ),
  ).toBeUndefined();
  expect(check([{ name: 'b', count: 1 }], events)).toMatchObject({
    problem: 'too-many',
    expected: 'b once',
    received: 'b, b',
  });
  expect(check([{ name: 'a', count: 0 }], events)?.problem).toBe('too-many');
  expect(check([{ name: 'a', count: 2 }], events)?.problem).toBe('too-few');
  expect(check([{ name: 'b' }, { name: 'a' }], events)).toMatchObject({ expected: 'b, then a', received: 'a, b, b' });
  expect(check([{ name: 'a' }], [])).toMatchObject({ problem: 'missing', received: 'no events' });
});

test.each([
  ['id', { case: 'equals', value: '007' }, true],
  ['id', { case: 'equals', value: '7' }, false],
  ['id', { case: 'matches', value: '\\d+' }, true],
  ['id', { case: 'matches', value: '0|1' }, false],
  ['cart', { case: 'present', value: true }, true],
  ['constructor', { case: 'present', value: true }, false],
  ['id', { case: 'present', value: false }, false],
] as const)('checks the property %s by %j', (path, rule, holds) => {
  const mismatch = check([{ name: 'a', properties: [{ path, rule }] }], [event('a', { id: '007', 'cart.0': 'x' })]);
  expect(mismatch?.problem).toBe(holds ? undefined : 'different');
});

test('stops a pattern that would never end', () => {
  const properties = [{ path: 'k', rule: { case: 'matches', value: '(a+)+b' } } as const];
  expect(() => check([{ name: 'a', properties }], [event('a', { k: 'a'.repeat(80) })])).toThrow('too long');
});

test('holds exactly when the names are a subsequence', () => {
  const names = fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 6 });
  const property = fc.property(names, names, (wanted, sent) => {
    const holds = !check(
      wanted.map((name) => ({ name })),
      sent.map((name) => event(name)),
    );
    return holds === new RegExp(wanted.join('.*')).test(sent.join(''));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

function changesOver(...runs: ReturnType<typeof event>[][]): string[] {
  let history: EventHistory | undefined;
  return runs.map((events) => {
    const found = findChanges(history, events);
    history = found.history;
    return found.changes.map((change) => `${change.event} ${change.kind}`).join();
  });
}

test('reports a change three times, and then takes it as meant', () => {
  const usual = [event('a', { k: '1' })];
  expect(changesOver(usual, usual, [], [], [], [])).toEqual(['', '', 'a missing', 'a missing', 'a missing', '']);
  expect(changesOver(usual, usual, [...usual, ...usual]).at(-1)).toBe('a doubled');
  expect(changesOver(usual, usual, [event('a', { j: '1' })]).at(-1)).toBe('a reshaped');
});

test('ignores new events, other values, and events that were not always sent', () => {
  const runs = [[event('a', { k: '1' }), event('b')], [event('a', { k: '2' })], [event('a', { k: '3' }), event('c')]];
  expect(changesOver(...runs)).toEqual(['', '', '']);
});
