import { createRequire } from 'node:module';
import type { RunResult, TestResult } from '@qa-agent/proto';
import type { Builder, TestCase } from 'junit-report-builder';
import { bugLines } from './bug-wording.ts';
import { changesIn } from './grounds.ts';
import { attemptsOf, firstFailure, stepMode, stepVerdict, testVerdict } from './outcome.ts';
import { printable } from './printable.ts';
import { problemLines, testTitle } from './wording.ts';

// Loaded on demand, because it takes about 0.1 s and most runs ask for no JUnit file.
function newBuilder(): Builder {
  const shared: Builder = createRequire(import.meta.url)('junit-report-builder');
  return shared.newBuilder();
}

function seconds(ms: number): number {
  return Math.round(ms) / 1000;
}

// The builder writes bodies as CDATA, which "]]>" would end, and it escapes only the first.
function body(lines: string[]): string {
  return lines.map(printable).join('\n').replaceAll(']]>', ']] >');
}

function stepLog(test: TestResult): string[] {
  const warning = (text: string): string => `warning: ${text}`;
  const steps = test.steps.flatMap((step) => {
    const verdict = stepVerdict(step);
    const mode = verdict === 'passed' ? ` (${stepMode(step)})` : '';
    return [`${verdict}: ${step.text}${mode}`, ...step.warnings.map(warning)];
  });
  const accepted = test.memorySaved ? changesIn(test).map((change) => `accepted: ${change}`) : [];
  return [...steps, ...accepted, ...bugLines(test), ...test.warnings.map(warning)];
}

function attemptLog(test: TestResult): string[] {
  const others = attemptsOf(test).flatMap((attempt, at) =>
    attempt === test
      ? []
      : [`attempt ${at + 1}: ${testVerdict(attempt)}`, ...problemLines(attempt), ...bugLines(attempt)],
  );
  return [...(firstFailure(test) ? ['flaky: it passed only on a retry'] : []), ...others];
}

function nameCase(testCase: TestCase, test: TestResult): TestCase {
  const durationMs = attemptsOf(test).reduce((sum, attempt) => sum + attempt.durationMs, 0);
  const file = printable(test.location?.file ?? '');
  testCase.name(printable(testTitle(test))).className(file || 'qa-agent');
  testCase.time(seconds(durationMs));
  if (file) testCase.file(file);
  if (test.target) testCase.property('target', printable(test.target));
  return testCase;
}

function fillCase(testCase: TestCase, test: TestResult): void {
  testCase.standardOutput(body([...attemptLog(test), ...stepLog(test)]));
  if (firstFailure(test)) testCase.property('flaky', 'true');
  const verdict = testVerdict(test);
  if (verdict === 'failed') testCase.failure(printable(test.reason), verdict).stacktrace(body(problemLines(test)));
  if (verdict === 'inconclusive') testCase.error(printable(test.reason), verdict, body(problemLines(test)));
}

/** A failed test is a `failure`. An inconclusive one is an `error`, because it says nothing about the app. */
export function toJunit(run: RunResult): string {
  const builder = newBuilder();
  const suite = builder.testSuite().name('qa-agent').time(seconds(run.durationMs));
  // The JUnit schema allows no fraction and no zone.
  suite.timestamp(new Date(run.startedAtMs).toISOString().slice(0, 19));
  for (const test of run.tests) fillCase(nameCase(suite.testCase(), test), test);
  for (const test of run.skipped)
    nameCase(suite.testCase(), test)

      .skipped()
      .standardOutput(body([`skipped: ${test.reason}`]));
  return `${builder.build()}\n`;
}
