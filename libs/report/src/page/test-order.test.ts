import { Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { failedTest, sampleStep, sampleTest } from '../sample-results.ts';
import { problemsFirst } from './test-order.ts';

test('problems come first, and a link keeps the place that the test has in the run', () => {
  const healed = sampleTest({ steps: [sampleStep({ healing: {} })] });
  const listed = problemsFirst([sampleTest(), healed, sampleTest({ verdict: Verdict.INCONCLUSIVE }), failedTest()]);
  expect(listed.map(({ standing, hash }) => `${standing} ${hash}`)).toEqual([
    'failed #test-4',
    'inconclusive #test-3',
    'healed #test-2',
    'passed #test-1',
  ]);
});
