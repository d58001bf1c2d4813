import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareOut } from './fair-share.ts';
import { readInventory } from './inventory.ts';
import { fits } from './labels.ts';

const waiter = (attemptId, project, runId, platform = 'web') => ({
  attemptId,
  project,
  runId,
  wanted: { platform: [platform] },
});
const device = (id, platform = 'web') => ({ id, labels: { platform } });

test('a late, small run goes before the rest of a large one', () => {
  const queue = [
    waiter('a1', 'a', 'big'),
    waiter('a2', 'a', 'big'),
    waiter('a3', 'a', 'small'),
    waiter('b1', 'b', 'other'),
  ];
  const grants = shareOut(queue, [device('1'), device('2'), device('3')], [{ project: 'a', runId: 'big' }]);
  expect([...grants.keys()]).toEqual(['b1', 'a3', 'a1']);
});

test('no device is given twice or to a test that it does not fit, and none idles while a test could use it', () => {
  const platform = fc.constantFrom('web', 'android', 'ios');
  const property = fc.property(
    fc.array(fc.tuple(fc.constantFrom('a', 'b'), platform)),
    fc.array(platform),
    (wishes, kinds) => {
      const queue = wishes.map(([project, kind], index) => waiter(`w${index}`, project, project, kind));
      const free = kinds.map((kind, index) => device(`d${index}`, kind));
      const grants = shareOut(queue, free, []);
      const given = new Set(grants.values());
      expect(given.size).toBe(grants.size);
      for (const { attemptId, wanted } of queue) {
        const fitting = free.filter(({ labels }) => fits(labels, wanted)).map(({ id }) => id);
        if (grants.has(attemptId)) expect(fitting).toContain(grants.get(attemptId));
        else expect(fitting.filter((id) => !given.has(id))).toEqual([]);
      }
    },
  );
  fc.assert(property, { seed: 6 });
});

test('an inventory keeps text as typed, and names what is wrong with it', () => {
  const phone = '{ udid: 007, platform: ios, appium: "http://127.0.0.1:4723", labels: { os: 17.10 } }';
  expect(readInventory(`{ version: 1, browsers: [{ slots: 2 }], phones: [${phone}] }`, 'h')).toMatchObject([
    { id: 'h/browser-1' },
    { id: 'h/browser-2' },
    { id: 'ios/007', labels: { os: '17.10', platform: 'ios' } },
  ]);
  expect(() => readInventory(`{ version: 1, phones: [${phone}, ${phone}] }`, 'h')).toThrow('twice');
  expect(() => readInventory('{ version: 1, browsers: [{ slots: many }] }', 'h')).toThrow('browsers[0].slots');
});
