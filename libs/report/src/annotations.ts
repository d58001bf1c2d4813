// GitHub Actions reads these lines from a job's log, and shows each on its line of the test file.
import { relative, resolve } from 'node:path';
import type { Location, RunResult, Test, TestResult } from '@qa-agent/proto';
import { decidingStep, firstFailure, testVerdict } from './outcome.ts';
import { printable } from './printable.ts';
import { problemLines, testTitle } from './wording.ts';

export interface AnnotationOptions {
  folder: string;
  /** The checkout's root, from which GitHub counts paths. */
  repository: string;
  /** As they ran, each at its result's place. */
  tests: Test[];
}

const message = (lines: string[]): string => lines.map((line) => printable(line).replaceAll('%', '%25')).join('%0A');
const property = (text: string): string => message([text]).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** For a step inside a skill, the test's line that uses the skill. */
function placeOf(result: TestResult, test: Test | undefined): Location | undefined {
  const step = decidingStep(result);
  if (!step || step.skills.length === 0) return step?.location ?? result.location;
  const written = [...(test?.setup ?? []), ...(test?.steps ?? []), ...(test?.teardown ?? [])];
  const own = result.steps.slice(0, result.steps.indexOf(step)).findLast(({ skills }) => skills.length === 0);
  const later = written.slice(written.findIndex(({ location }) => own && location?.line === own.location?.line) + 1);
  return (
    later.find(({ body }) => body.case === 'use' && body.value.skill === step.skills[0])?.location ?? result.location
  );
}

/** An error for each test that did not pass, and a warning for each flaky one. */
export function toAnnotations(run: RunResult, { folder, repository, tests }: AnnotationOptions): string {
  const lines = run.tests.flatMap((result, position) => {
    const flaky = firstFailure(result);
    if (!flaky && testVerdict(result) === 'passed') return [];
    const { file = '', line = 1 } = placeOf(flaky ?? result, tests[position]) ?? {};
    const path = relative(repository, resolve(folder, file)).replaceAll('\\', '/');
    const title = `${testTitle(result)}: ${flaky ? 'flaky' : testVerdict(result)}`;
    const text = message([...(flaky ? ['It passed only on a retry.'] : []), ...problemLines(flaky ?? result)]);
    return `::${flaky ? 'warning' : 'error'} file=${property(path)},line=${line},title=${property(title)}::${text}\n`;
  });
  return lines.join('');
}
