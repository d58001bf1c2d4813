// A run as Markdown, for a CI job's summary or a comment on a pull request.

import { type RunResult, type TestResult, Verdict } from '@qa-agent/proto';
import { bracketedTitle, firstFailure, modelCallsOf, printable, summarize } from '@qa-agent/report';
import { seconds } from '../comparison/shares.ts';
import { problemOf } from './attempt.ts';
import type { Triage } from './format.ts';
import { causeInWords } from './wording.ts';

// GitHub drops a summary of more than 1 MiB.
const mostProblems = 40;
const mostRows = 300;
const longestText = 500;
const marks = {
  [Verdict.PASSED]: '✅',
  [Verdict.FAILED]: '❌',
  [Verdict.INCONCLUSIVE]: '⚠️',
  [Verdict.VERDICT_UNSPECIFIED]: '⚠️',
};

/** As text on one line: it can open no tag, link, image, mention or table cell. */
export function asText(text: string): string {
  const characters = [...printable(text)];
  const short = characters.length > longestText ? `${characters.slice(0, longestText).join('')}…` : characters.join('');
  return short.replace(/[\\`*_[\]<>|~&#!$]/g, '\\$&').replace(/@|:(?=\/\/|\w+:)|(?<=www)\./gi, '$&\u2060');
}

const titleOf = (test: TestResult): string => asText(bracketedTitle(test));
const headingOf = (test: TestResult): [string, string] =>
  firstFailure(test) ? ['🔁', `${titleOf(test)} (flaky)`] : [marks[test.verdict], titleOf(test)];

function problemLines(result: TestResult, sorted: Triage['failures'][number] | undefined): string[] {
  const test = firstFailure(result) ?? result;
  const step = problemOf(test);
  const { file, line } = step?.location ?? test.location ?? {};
  const fields = [
    [
      'Flaky',
      test !== result && `it passed at attempt ${result.otherAttempts.length + 1}, and the first is shown here`,
    ],
    ['Step', step && `${step.text}${file ? ` (${file}:${line})` : ''}`],
    ...(step?.observed
      ? [
          ['Expected', step.expected],
          ['Observed', step.observed],
        ]
      : [['Reason', step?.reason ?? test.reason]]),
    ...test.bugs.map(({ title, id }) => ['Bug', `${title} (${id})`]),
    ['Cause', sorted && `${causeInWords(sorted)}: ${sorted.why}`],
    ['Last passed', sorted?.lastPass && (sorted.lastPass.build || sorted.lastPass.run)],
  ];
  return [
    `### ${headingOf(result).join(' ')}`,
    '',
    ...fields.flatMap(([name, text]) => (text ? `- **${name}:** ${asText(text)}` : [])),
    '',
  ];
}

export function jobSummary(run: RunResult, triage: Triage | undefined): string {
  const { verdict, passed, failed, inconclusive, flaky, healed, skipped, modelCalls, durationMs } = summarize(run);
  const counts = Object.entries({ passed, failed, inconclusive, flaky, healed, skipped }).flatMap(([name, count]) =>
    count > 0 ? `${count} ${name}` : [],
  );
  const problems = [...run.tests.entries()]
    .filter(([, test]) => test.verdict !== Verdict.PASSED || firstFailure(test))
    .sort(([, a], [, b]) => Number(a.verdict === Verdict.PASSED) - Number(b.verdict === Verdict.PASSED));
  const rows = run.tests.slice(0, mostRows).map((test) => {
    return `| ${headingOf(test).join(' | ')} | ${seconds(test.durationMs)} | ${modelCallsOf(test).length} |`;
  });
  const more = (all: number, most: number, what: string): string[] =>
    all > most ? ['', `The report has ${all - most} more ${what}.`, ''] : [];
  return [
    `## QA Agent: ${verdict}`,
    '',
    `${counts.join(', ') || 'No test ran'} in ${seconds(durationMs)}, with ${modelCalls} model call${modelCalls === 1 ? '' : 's'}.`,
    '',
    ...problems.slice(0, mostProblems).flatMap(([at, test]) =>
      problemLines(
        test,
        triage?.failures.find((one) => one.test === at + 1),
      ),
    ),
    ...more(problems.length, mostProblems, 'problems'),
    '| | Test | Time | Model calls |',
    '| --- | --- | --: | --: |',
    ...rows,
    ...run.skipped
      .slice(0, mostProblems)
      .map((test) => `| ⏭️ | ${titleOf(test)} (skipped: ${asText(test.reason)}) | | |`),
    ...more(run.tests.length, mostRows, 'tests'),
    ...more(run.skipped.length, mostProblems, 'skipped tests'),
    '',
  ].join('\n');
}
