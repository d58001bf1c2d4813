import { resolve } from 'node:path';
import { Phase, Source } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { toJsonReport } from './json-report.ts';
import { failedTest, refusedTest, sampleRun, sampleStep, sampleTest } from './sample-results.ts';

const printed = (...tests) =>
  JSON.parse(JSON.stringify(toJsonReport(sampleRun(...tests), { reportPath: 'run/report.html', runFolder: 'run' })));

test("the contract's keys are there even when empty or zero", () => {
  expect(printed(sampleTest({ steps: [sampleStep()] }))).toMatchObject({
    version: 1,
    report: resolve('run/report.html'),
    tests: [
      {
        name: 'Save a job',
        verdict: 'passed',
        reason: '',
        durationMs: 0,
        modelCalls: 0,
        bugs: [],
        steps: [{ actions: [] }],
      },
    ],
  });
});

test('actions name their source and their screenshot', () => {
  const actions = [
    { source: Source.EXACT, before: { screenshotKey: 'a.jpg' } },
    { source: Source.MEMORY, before: { screenshotKey: '' } },
    { source: Source.PLANNER, before: { screenshotKey: '../../other.jpg' } },
  ];
  const step = sampleStep({ actions, phase: Phase.SETUP, modelCalls: [{}, {}], check: { source: Source.MEMORY } });
  const [result] = printed(sampleTest({ steps: [step] })).tests;
  expect(result).toMatchObject({ modelCalls: 2, steps: [{ phase: 'setup', check: { source: 'memory' } }] });
  expect(result.steps[0].actions.map(({ source, screenshot }) => [source, screenshot])).toEqual([
    ['exact', resolve('run/artifacts/a.jpg')],
    ['memory', undefined],
    ['planner', undefined],
  ]);
});

test('a failure says where, and the steps after it are skipped', () => {
  expect(printed(failedTest()).tests[0].steps).toMatchObject([
    { verdict: 'failed', file: 'jobs.qa.yaml', line: 9, expected: '1 saved job', observed: 'No saved jobs' },
    { verdict: 'skipped' },
  ]);
});

test('a step has its grounds, and an action its writes', () => {
  const [step] = printed(refusedTest()).tests[0].steps;
  expect(step.grounds).toContainEqual({ kind: 'missing', text: 'POST /api/audit was not sent' });
  expect(step.actions[0].writes).toEqual([
    { operation: 'POST /api/save', outcome: 'refused', status: 409, repeated: false },
  ]);
  expect(printed(failedTest()).tests[0].steps[0].grounds).toEqual([]);
});
