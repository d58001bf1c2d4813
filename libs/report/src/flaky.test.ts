import { expect, test } from 'vitest';
import { toAnnotations } from './annotations.ts';
import { toHtml } from './html/document.ts';
import { toJsonReport } from './json-report.ts';
import { toJunit } from './junit.ts';
import { hasStanding, mentions, problemsFirst } from './page/test-order.ts';
import { failedTest, hostileTest, sampleRun, sampleStep, sampleTest } from './sample-results.ts';
import { exitCode } from './summary.ts';
import { createTerminalReporter } from './terminal-reporter.ts';

const flaky = sampleTest({ otherAttempts: [failedTest()], startedAtMs: 1, row: { number: 2, label: '007' } });
const skipped = [sampleTest({ name: 'Later', verdict: 0, reason: 'not built' })];
const run = { ...sampleRun(flaky, sampleTest()), skipped };
const where = { folder: '/repo/web', repository: '/repo', tests: [] };

test('a flaky test passes, and every output says so with its first failure', () => {
  expect(exitCode(run)).toBe(0);
  expect(toJsonReport(run, { reportPath: 'r', runFolder: '.' })).toMatchObject({
    summary: { verdict: 'passed', tests: 3, passed: 2, flaky: 1, skipped: 1 },
    tests: [
      { verdict: 'passed', flaky: true, row: 2, otherAttempts: [{ verdict: 'failed', reason: 'Not shown' }] },
      { flaky: false },
      { verdict: 'skipped', reason: 'not built' },
    ],
  });
  expect(toJunit(run)).toMatch(
    /failures="0" errors="0" skipped="1".*row 2: 007.*name="flaky".*Observed: No saved jobs/s,
  );
  expect(toHtml(run)).toMatch(/2 passed \(1 flaky\), 1 skipped.*flaky: Save a job.*No saved jobs.*skipped: Later/s);
  let printed = '';
  const stream = { write: (text) => (printed = printed.concat(text)) };
  const reporter = createTerminalReporter({ stream, tests: 2, parallel: false });
  reporter.testEnded(0, flaky);
  reporter.runEnded(run, 'r');
  expect(printed).toMatch(/FLAKY Save a job.*No saved jobs.*skipped: Later.*flaky: /s);
  expect(toAnnotations(run, where)).toMatch(/^::warning file=web\/jobs.qa.yaml,line=9,title=[^:]*flaky::[^\n]*\n$/);
});

test('a run with nothing to do succeeds only if that was asked for', () => {
  const runs = [{ skipped }, { leftOut: 2 }, {}].map((fields) => ({ ...sampleRun(), ...fields }));
  expect(runs.map(exitCode)).toEqual([0, 0, 3]);
});

test('the list is filtered by standing and by words', () => {
  const listed = problemsFirst(run.tests, skipped);
  const counts = ['flaky', 'passed', 'skipped', 'inconclusive'].map(
    (one) => listed.filter((it) => hasStanding(it, one)).length,
  );
  expect(counts).toEqual([1, 2, 1, 0]);
  expect(listed.map(({ test }) => mentions(test, 'SHOWN  007'))).toEqual([true, false, false]);
});

test("an annotation is one command whatever a page says, and a skill's failure is at the line that uses it", () => {
  expect(toAnnotations(sampleRun(hostileTest()), where)).toMatch(
    /^::error file=[^,:\n]*,line=1,title=[^,:\n]*::[^\n\r]*\n$/,
  );
  const failed = failedTest();
  const inSkill = { ...failed.steps[0], skills: ['pay'], location: { file: 'pay.skill.yaml', line: 3 } };
  const use = (line) => ({ location: { file: 'jobs.qa.yaml', line }, body: { case: 'use', value: { skill: 'pay' } } });
  const tests = [{ steps: [use(6), { location: { line: 7 }, body: {} }, use(8)] }];
  const result = { ...failed, steps: [sampleStep(), inSkill] };
  expect(toAnnotations(sampleRun(result), { ...where, tests })).toContain('file=web/jobs.qa.yaml,line=8,');
});
