import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMessage } from './read-message.ts';

test('an event is tied to an attempt by its tag, its header or an account that the test made', () => {
  const batch = [
    { event: 'a', context: { qaRun: 'own' } },
    { event: 'b', userId: 'ada+u0123abcd@example.com' },
    { event: 'c', context: { device: { id: 'pixel' } } },
  ];
  expect(readMessage(JSON.stringify({ batch }))).toMatchObject([
    { event: { name: 'a' }, runTag: 'own' },
    { runTag: 'u0123abcd' },
    { runTag: undefined, senders: ['pixel'] },
  ]);
  expect(readMessage(JSON.stringify({ batch }), 'header').map(({ runTag }) => runTag)).toEqual([
    'own',
    'header',
    'header',
  ]);
});

test('any JSON gives named events, or a reason to set it aside', () => {
  const call = fc.record(
    { event: fc.jsonValue(), batch: fc.jsonValue(), context: fc.jsonValue() },
    { requiredKeys: [] },
  );
  const property = fc.property(fc.oneof(fc.jsonValue(), call), (json) => {
    let names: string[];
    try {
      names = readMessage(JSON.stringify(json)).map(({ event }) => event.name);
    } catch (error) {
      expect(error.message).toBe('it holds no event');
      return;
    }
    expect(names).not.toContain('');
  });
  fc.assert(property, { seed: 6 });
});
