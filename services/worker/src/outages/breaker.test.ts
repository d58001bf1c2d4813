import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Breaker } from './breaker.ts';

/** Plays a run out. `fates` says what each test meets on the way in, and `pick` which running test moves next. */
function play(fates, { concurrency = 2, personas = [], incident = undefined, pick = () => 0, bases = [] } = {}) {
  const places = [{ kind: 'app' }, { kind: 'entry', incident }];
  const tests = fates.map((_, position) => ({ app: 0, entry: 1, persona: personas[position] ?? '' }));
  const breaker = new Breaker({ places, tests }, concurrency, bases);
  const seen = { started: [], healers: [], proceeded: [], blocked: [], resolved: 0, held: new Set() };
  const moves = [];
  breaker.preflown(0, '');
  for (;;) {
    for (const order of breaker.advance()) {
      if (order.kind === 'resolve') seen.resolved++;
      if (order.kind === 'start') seen.started.push(order.position);
      if (order.kind === 'start' && order.mayHeal) seen.healers.push(order.position);
      if (order.kind === 'start') moves.push([order.position, fates[order.position]]);
      if (order.kind === 'proceed') seen.proceeded.push(order.position);
      if (order.kind === 'trip') seen.blocked.push(...order.stopped, ...order.unstarted);
      for (const position of order.kind === 'proceed' ? [order.position] : (order.stopped ?? []))
        if (seen.held.delete(position)) moves.push([position, 'end']);
    }
    if (moves.length === 0) return seen;
    const [[position, what]] = moves.splice(pick() % moves.length, 1);
    if (what === 'end' || seen.blocked.includes(position)) {
      breaker.ended(position);
      continue;
    }
    breaker.heard({ position, what, reason: 'down' });
    if (what === 'entered') moves.push([position, 'end']);
    else seen.held.add(position);
  }
}

const times = (count, value) => Array(count).fill(value);

test('three failures on the way in block the rest, and none goes on to look for a bug', () => {
  const { started, proceeded, blocked } = play(times(50, 'shut-out'), { concurrency: 1 });
  expect([started, proceeded, blocked.length]).toEqual([[0, 1, 2], [], 50]);
});

test("a failure is the test's own once another gets in, or when none is left", () => {
  const fates = ['shut-out', 'shut-out', 'entered', 'shut-out', 'entered', 'shut-out', 'shut-out'];
  expect(play(fates, { concurrency: 1 })).toMatchObject({ proceeded: [0, 1, 3, 5, 6], blocked: [] });
});

test('a locked account blocks only the tests that use it', () => {
  const personas = [...times(5, 'locked'), ...times(3, 'fine'), 'locked'];
  const fates = personas.map((persona) => (persona === 'locked' ? 'shut-out' : 'entered'));
  expect(play(fates, { concurrency: 1, personas }).blocked.sort()).toEqual([0, 1, 2, 3, 4, 8]);
});

test('an open incident is tried by one test with no model, which keeps it or resolves it', () => {
  const options = { concurrency: 8, incident: { id: 'open', mayHeal: false } };
  expect(play(times(9, 'shut-out'), options)).toMatchObject({ started: [0], healers: [], resolved: 0 });
  expect(play(times(4, 'entered'), options)).toMatchObject({ healers: [1, 2, 3], blocked: [], resolved: 1 });
});

test('in any order, each test runs or is blocked, none is left waiting, and a healthy run blocks none', () => {
  const fate = fc.constantFrom('entered', 'entered', 'shut-out', 'shut-out', 'end', 'app-down');
  const run = fc.record({
    tests: fc.array(fc.tuple(fate, fc.constantFrom('a', 'b', 'c', 'd')), { minLength: 1, maxLength: 15 }),
    concurrency: fc.integer({ min: 1, max: 5 }),
    incident: fc.option(fc.constant({ id: 'open', mayHeal: false }), { nil: undefined }),
    picks: fc.infiniteStream(fc.nat()),
  });
  const property = fc.property(run, ({ tests, picks, ...options }) => {
    const [fates, personas] = [tests.map(([what]) => what), tests.map(([, who]) => who)];
    const { started, blocked, held } = play(fates, { ...options, personas, pick: () => picks.next().value });
    expect([new Set([...started, ...blocked]).size, held.size]).toEqual([tests.length, 0]);
    expect([new Set(started).size, new Set(blocked).size]).toEqual([started.length, blocked.length]);
    if (fates.every((what) => what === 'entered' || what === 'end')) expect(blocked).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test("an app's incident is resolved by a test that passes, and not by a page that answers", () => {
  const tests = times(3, { app: 0, persona: '' });
  const breaker = new Breaker({ places: [{ kind: 'app', incident: { id: 'open' } }], tests }, 3);
  const resolved = () => breaker.advance().filter(({ kind }) => kind === 'resolve').length;
  breaker.preflown(0, '');
  const seen = [resolved()];
  for (const [position, hasPassed] of [false, true, true].entries()) {
    breaker.ended(position, hasPassed);
    seen.push(resolved());
  }
  expect(seen).toEqual([0, 0, 1, 0]);
});

test('a variant starts once the one that it starts from has ended, or is held', () => {
  expect(play(times(3, 'entered'), { bases: [[1], [], [1]] }).started).toEqual([1, 0, 2]);
  expect(play(['shut-out', 'entered'], { bases: [[], [0]] })).toMatchObject({ started: [0, 1], proceeded: [0] });
});
