import type { SortedFailure, Triage } from './format.ts';

export const causeInWords = ({ cause, confidence, by }: SortedFailure): string =>
  `${cause.replace('-', ' ')} (${confidence}${by === 'model' ? ', by a model' : ''})`;

function failureLines(failure: SortedFailure): string[] {
  const { test, name, variant, why, evidence, notes, reruns } = failure;
  return [
    `${test}. ${name}${variant && ` [${variant}]`}: ${causeInWords(failure)}`,
    `   ${why}`,
    ...[...evidence.map(({ text }) => text), ...notes].map((text) => `   - ${text}`),
    ...reruns.slice(-1).map(({ folder }) => `   The rerun's report, log and video: ${folder}`),
    '',
  ];
}

export const triageLines = ({ failures }: Triage): string[] =>
  failures.length > 0 ? failures.flatMap(failureLines) : ['No test of this run failed.'];
