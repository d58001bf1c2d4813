import { create } from '@bufbuild/protobuf';
import { RunResultSchema, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { slowSteps, worseVitals } from './performance.ts';

const runOf = (durationMs, extra = {}) =>
  create(RunResultSchema, {
    tests: [
      { name: 'Pay', steps: [{ text: 'tap: Pay', verdict: Verdict.PASSED, actions: [{ durationMs }], ...extra }] },
    ],
  });
const history = [200, 300, 900].map((ms) => runOf(ms));

test('a step is slow only when it is far outside its own history', () => {
  expect(slowSteps(runOf(4000), history).flaws.map(({ message }) => message)).toEqual([
    '"tap: Pay" took 4.0 s; its median over 3 earlier runs is 0.3 s',
  ]);
  expect(slowSteps(runOf(1500), history).flaws).toEqual([]);
  expect(slowSteps(runOf(4000), history.slice(1)).flaws).toEqual([]);
  expect(slowSteps(runOf(4000, { modelCalls: [{}] }), history).flaws).toEqual([]);
});

test("the time that axe-core took is not the app's", () => {
  const audited = runOf(0, { actions: [{ durationMs: 4000, before: { surveyMs: 3700 } }] });
  expect(slowSteps(audited, history)).toEqual({ flaws: [], compared: 1 });
});

test('a vital is compared with the same page in earlier runs, and a late first byte is named before what it delays', () => {
  const surveysOf = (vitals, loadedPath = '/jobs') => [
    { test: { name: 'Pay' }, survey: { vitals, loadedPath, axeVersion: '' } },
  ];
  const earlier = [100, 200, 300].map((ms) => surveysOf({ TTFB: ms, LCP: ms + 100, CLS: 0 }));
  const { flaws } = worseVitals(surveysOf({ TTFB: 2000, LCP: 2100, CLS: 0.3 }), earlier);
  expect(flaws.map(({ identity }) => identity)).toEqual(['/jobs load', '/jobs load', '/jobs shift']);
  expect(flaws[0].message).toBe(
    'the time to first byte (TTFB) of /jobs is 2.0 s; its median over 3 earlier runs is 0.2 s',
  );
  expect(worseVitals(surveysOf({ TTFB: 900, CLS: 0.05 }), earlier).flaws).toEqual([]);
  expect(worseVitals(surveysOf({ TTFB: 2000 }, '/saved'), earlier)).toEqual({ flaws: [], compared: 0 });
});
