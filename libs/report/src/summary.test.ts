import { Source, Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { sampleRun, sampleStep, sampleTest } from './sample-results.ts';
import { exitCode, summarize } from './summary.ts';

const { PASSED, FAILED, INCONCLUSIVE, VERDICT_UNSPECIFIED } = Verdict;
const ofStep = (fields) => summarize(sampleRun(sampleTest({ steps: [sampleStep(fields)] })));

test.each([
  [[PASSED, PASSED], 'passed', 0],
  [[INCONCLUSIVE, FAILED, PASSED], 'failed', 1],
  [[PASSED, INCONCLUSIVE], 'inconclusive', 3],
  [[PASSED, VERDICT_UNSPECIFIED], 'inconclusive', 3],
  [[], 'inconclusive', 3],
])('verdicts %j make a run %s, with exit code %i', (verdicts, expected, code) => {
  const run = sampleRun(...verdicts.map((verdict) => sampleTest({ verdict })));
  expect(summarize(run).verdict).toBe(expected);
  expect(exitCode(run)).toBe(code);
});

test('the replayed share leaves exact actions out', () => {
  const sources = [Source.EXACT, Source.MEMORY, Source.MEMORY, Source.MEMORY, Source.PLANNER];
  expect(ofStep({ actions: sources.map((source) => ({ source })) })).toMatchObject({
    actions: { exact: 1, memory: 3, planner: 1 },
    replayedShare: 0.75,
  });
  expect(ofStep({ actions: [{ source: Source.EXACT }] }).replayedShare).toBeUndefined();
});

test('cost is given only where prices are set, and a free model has a price', () => {
  const call = { inputTokens: 100, outputTokens: 10 };
  expect(ofStep({ modelCalls: [call] }).costUsd).toBeUndefined();
  expect(ofStep({ modelCalls: [{ ...call, costUsd: 0 }] }).costUsd).toBe(0);
  expect(ofStep({ modelCalls: [call, { ...call, costUsd: 0.5 }] })).toMatchObject({
    modelCalls: 2,
    inputTokens: 200,
    outputTokens: 20,
    costUsd: 0.5,
  });
});

test('a test that failed after healing is not healed', () => {
  const steps = [sampleStep({ healing: {} })];
  const run = sampleRun(sampleTest({ steps }), sampleTest({ steps, verdict: FAILED }));
  expect(summarize(run)).toMatchObject({ passed: 1, failed: 1, healed: 1 });
});
