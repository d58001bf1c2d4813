import { resolve } from 'node:path';
import { GroundKind, Source, Verdict } from '@qa-agent/proto';
import { afterEach, expect, test, vi } from 'vitest';
import { failedTest, hostileTest, refusedTest, sampleRun, sampleStep, sampleTest } from './sample-results.ts';
import { createTerminalReporter } from './terminal-reporter.ts';

afterEach(() => vi.unstubAllEnvs());

function terminal({ tests = 1, parallel = false, isTTY = false, accept = false } = {}) {
  const chunks: string[] = [];
  const reporter = createTerminalReporter({
    stream: { isTTY, write: (text) => chunks.push(text) },
    tests,
    parallel,
    accept,
  });
  return { reporter, output: () => chunks.join('') };
}

function play(result, options = {}) {
  const { reporter, output } = terminal(options);
  reporter.testStarted(0, result.name);
  for (const step of result.steps) {
    reporter.progress(0, { kind: 'step-started', step });
    for (const action of step.actions) reporter.progress(0, { kind: 'acted', step, action });
    reporter.progress(0, { kind: 'step-ended', step });
  }
  reporter.testEnded(0, result);
  reporter.runEnded(sampleRun(result), 'run/report.html');
  return output();
}

test('each step says who did it, and the end sums the run up', () => {
  const planned = { source: Source.PLANNER, description: 'tap button "Keep"' };
  const modelCalls = [{ inputTokens: 1500, outputTokens: 40, costUsd: 0.002 }];
  const steps = [
    sampleStep({ text: 'tap: Jobs', skills: ['sign-in'], actions: [{ source: Source.EXACT }] }),
    sampleStep({ text: 'do: Search', actions: [{ source: Source.MEMORY }], warnings: ['Slow'] }),
    sampleStep({ actions: [planned], healing: { miss: { message: '"Save" is gone' } }, modelCalls }),
    sampleStep({ text: 'expect: It is saved', learned: true }),
  ];
  expect(play(sampleTest({ steps }))).toBe(`Save a job
  ✓ sign-in › tap: Jobs  exact, 0 ms
  ✓ do: Search  replayed, 0 ms
    ! Slow
  … do: Save the job
    → tap button "Keep"  (so far 1 model call, 1,500 tokens in, 40 out, $0.0020)
  ✓ do: Save the job  healed, 0 ms, 1 model call, 1,500 tokens in, 40 out, $0.0020
    healed because: "Save" is gone
  ✓ expect: It is saved  learned, 0 ms
  PASSED Save a job  healed, 0 ms

Tests:   1 passed (1 healed) in 4.2 s
Models:  1 model call, 1,500 tokens in, 40 out, $0.0020
Actions: 50% replayed (1 from memory, 1 by the planner, 1 exact)
Report: ${resolve('run/report.html')}
`);
});

test('a failure shows its place, expected and observed', () => {
  expect(play(failedTest())).toMatch(/At: +jobs.qa.yaml:9\n.*Expected: 1 saved job\n +Observed: No saved jobs/s);
});

test('with parallel workers each line names its test, and problems are repeated at the end', () => {
  const { reporter, output } = terminal({ tests: 2, parallel: true });
  reporter.testStarted(7, 'Save a job');
  reporter.testStarted(8, 'List the saved jobs of a new member');
  reporter.progress(8, { kind: 'step-ended', step: sampleStep({ text: 'tap: Saved' }) });
  reporter.progress(7, { kind: 'step-ended', step: sampleStep() });
  reporter.runEnded(sampleRun(sampleTest(), failedTest()), 'report.html');
  expect(output()).toContain('[2/2] List the saved jobs… │  ✓ tap: Saved');
  expect(output()).toContain('[1/2] Save a job           │  ✓ do: Save the job');
  expect(output()).toContain('✗ List saved jobs  jobs.qa.yaml:9\n  Not shown');
});

test('colours need a terminal, and give way to NO_COLOR', () => {
  vi.stubEnv('TERM', 'xterm');
  vi.stubEnv('NO_COLOR', '');
  expect(play(failedTest(), { isTTY: true })).toContain('\u001b[31m');
  expect(play(failedTest())).not.toContain('\u001b');
  vi.stubEnv('NO_COLOR', '1');
  expect(play(failedTest(), { isTTY: true })).not.toContain('\u001b');
});

test.each([Verdict.FAILED, Verdict.PASSED])('hostile text cannot drive the terminal or start a line', (verdict) => {
  const output = play(hostileTest(verdict), { tests: 2, parallel: true });
  expect(output).toContain('<img src=x');
  expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  expect(output).not.toMatch(/^\s*(end|nd)/m);
});

test('what was missing is listed, unless the reason has said it', () => {
  expect(play(refusedTest()).match(/Missing:.*/g)).toEqual(['Missing:  POST /api/audit was not sent']);
});

test('--accept lists what changed, and calls it accepted only once it is saved', () => {
  const steps = [sampleStep({ grounds: [{ kind: GroundKind.ACCEPTED, text: 'it now sends PUT /v2' }] })];
  expect(play(sampleTest({ steps, memorySaved: true }), { accept: true })).toMatch(
    /Accepted: do: Save the job — it now sends PUT \/v2.*Changes: 1 change accepted in 1 test\n/s,
  );
  expect(play(sampleTest({ steps, verdict: Verdict.FAILED }), { accept: true })).toMatch(
    /Changed, but not accepted: .*Changes: none accepted; nothing is accepted of a test that does not pass/s,
  );
});
