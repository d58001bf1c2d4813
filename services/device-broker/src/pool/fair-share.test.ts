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
const servedIn = (grants) => [...grants.keys()].map(({ attemptId }) => attemptId);

test('a late, small run goes before the rest of a large one', () => {
  const queue = [
    waiter('a1', 'a', 'big'),
    waiter('a2', 'a', 'big'),
    waiter('a3', 'a', 'small'),
    waiter('b1', 'b', 'other'),
  ];
  const grants = shareOut(queue, [device('1'), device('2'), device('3')], [{ project: 'a', runId: 'big' }]);
  expect(servedIn(grants)).toEqual(['b1', 'a3', 'a1']);
});

test('a higher priority goes first, whatever its run holds, but holds nobody up while it waits for an account', () => {
  const gate = { ...waiter('gate', 'a', 'deploy'), priority: 1 };
  const signedIn = { ...gate, attemptId: 'signed-in', needs: { persona: 'member' } };
  const queue = [waiter('schedule', 'b', 'nightly'), signedIn, gate];
  const grants = shareOut(queue, [device('1'), device('2')], [{ project: 'a', runId: 'deploy' }]);
  expect(servedIn(grants)).toEqual(['gate', 'schedule']);
});

test('a device that is kept goes to no lower priority', () => {
  const [schedule, kept] = [waiter('schedule', 'b', 'nightly'), [{ ...device('1'), keptFor: 1 }]];
  expect(servedIn(shareOut([schedule], kept, []))).toEqual([]);
  expect(servedIn(shareOut([schedule, { ...waiter('gate', 'c', 'deploy'), priority: 1 }], kept, []))).toEqual(['gate']);
});

test('a test that waits for two locks is not overtaken for the free one, except from another project', () => {
  const locking = (id, project, ...locks) => ({ ...waiter(id, project, 'run'), needs: { locks } });
  const queue = [locking('both', 'a', 'x', 'y'), locking('one', 'a', 'y'), locking('other', 'b', 'x')];
  const held = [{ project: 'a', runId: 'run', locks: ['x'] }];
  expect(servedIn(shareOut(queue, [device('1'), device('2')], held))).toEqual(['other']);
});

test('no account or lock is given twice', () => {
  const wish = fc.record({ persona: fc.constantFrom('a', 'b', undefined), locks: fc.subarray(['x', 'y', 'z']) });
  const accounts = ['a', 'a', 'b'].map((persona, at) => ({ project: 'p', persona, name: `n${at}`, targets: [] }));
  const property = fc.property(fc.array(wish, { minLength: 1 }), (wishes) => {
    const queue = wishes.map((needs, at) => ({ ...waiter(`w${at}`, 'p', 'r'), needs }));
    const grants = [
      ...shareOut(
        queue,
        ['1', '2', '3', '4'].map((id) => device(id)),
        [],
        accounts,
      ),
    ];
    const given = grants.flatMap(([{ needs }, { account }]) => [...needs.locks, ...(account ? [account.name] : [])]);
    expect(new Set(given).size).toBe(given.length);
    expect(grants[0][0]).toBe(queue[0]);
    for (const [{ needs }, { account }] of grants) expect(account?.persona).toBe(needs.persona);
  });
  fc.assert(property, { seed: 10 });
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
      const given = new Set([...grants.values()].map(({ device }) => device.id));
      expect(given.size).toBe(grants.size);
      for (const one of queue) {
        const fitting = free.filter(({ labels }) => fits(labels, one.wanted)).map(({ id }) => id);
        if (grants.has(one)) expect(fitting).toContain(grants.get(one).device.id);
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
