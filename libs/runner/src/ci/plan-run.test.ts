import { create } from '@bufbuild/protobuf';
import { BundleSchema, RunResultSchema, TestSchema, Verdict } from '@qa-agent/proto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inShard, longestFirst, notPassedIn, planRun } from './plan-run.ts';

test('shards hold each test once, and differ by at most one that runs', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 40 }), fc.integer({ min: 1, max: 9 }), (skips, total) => {
      const tests = skips.map((skip, at) => ({ at, skip }));
      const shards = Array.from({ length: total }, (_, at) => inShard(tests, { number: at + 1, total }));
      expect(shards.flat().sort((a, b) => a.at - b.at)).toEqual(tests);
      const sizes = shards.map((shard) => shard.filter(({ skip }) => !skip).length);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2);
    }),
    { seed: 1 },
  );
});

test('--last-failed takes what did not pass, and the edited rows of a test that had a failure', () => {
  const one = (name, id, verdict) => ({ name, variant: '', row: id && { id }, verdict });
  const tests = [
    one('a', '1', Verdict.PASSED),
    one('a', '2', Verdict.FAILED),
    one('b', undefined, Verdict.INCONCLUSIVE),
  ];
  const now = [one('a', '1'), one('a', '2'), one('a', '3'), one('b'), one('new')];
  expect(now.map(notPassedIn(create(RunResultSchema, { tests })))).toEqual([false, true, true, true, false]);
});

test('--repeat leaves `rerun: false` alone, and a --var that nothing uses is named', async () => {
  const loaded = create(BundleSchema, {
    tests: [{ name: 'a' }, { name: 'pay', noRerun: true }, { name: 'c', skip: 'later' }],
  });
  const said = [];
  const stream = { write: (line) => said.push(line) };
  const { bundle, skipped } = await planRun(loaded, { folder: '.', stream, repeat: 2, vars: { usr: 'x' } });
  expect(bundle.tests.map(({ name, repetition }) => name + repetition)).toEqual(['a1', 'a2', 'pay0']);
  expect(skipped).toMatchObject([{ name: 'c', reason: 'later' }]);
  expect(said.join('')).toMatch(/--var usr changes nothing.*"pay" runs once/s);
});

test('shards are of one run only if their steps and skills are the same', async () => {
  const wholeOf = async (step, inSkill, url = '') => {
    const tests = [{ name: 'a', url, steps: [{ source: step }] }];
    const loaded = create(BundleSchema, { tests, skills: { in: { steps: [{ source: inSkill }] } } });
    return (await planRun(loaded, { folder: '.', stream: { write() {} }, shard: { number: 1, total: 1 } })).shard.whole;
  };
  expect(new Set([await wholeOf('a', 'b'), await wholeOf('c', 'b'), await wholeOf('a', 'c')]).size).toBe(3);
  expect(await wholeOf('a', 'b', 'http://localhost:3001')).toBe(await wholeOf('a', 'b'));
});

test('new tests start first, in their order, and then those that took longest', () => {
  const now = ['quick', 'new', 'slow', 'newer'].map((name) => create(TestSchema, { name }));
  const tests = [
    { name: 'quick', durationMs: 900 },
    { name: 'slow', durationMs: 8000 },
  ];
  expect(longestFirst(now, create(RunResultSchema, { tests }))).toEqual([1, 3, 2, 0]);
  expect(longestFirst(now, undefined)).toEqual([0, 1, 2, 3]);
});

test('a test that waits for a lock or an account keeps its place', () => {
  const now = [{}, { locks: ['cart'] }, {}, { account: 'member' }].map((target, at) =>
    create(TestSchema, { name: `${at}`, target }),
  );
  const tests = now.map(({ name }, at) => ({ name, durationMs: 1000 * (at + 1) }));
  expect(longestFirst(now, create(RunResultSchema, { tests }))).toEqual([2, 1, 0, 3]);
});
