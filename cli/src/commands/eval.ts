import { join } from 'node:path';
import { percent, seconds } from '@qa-agent/analysis/comparison';
import { compare, comparisonInWords, renderScores, type Scored } from '@qa-agent/analysis/golden';
import { type ScoringOptions, scoreDataset } from '@qa-agent/runner/eval';
import { openSet, type Whereabouts } from '@qa-agent/runner/remote';
import { exitCodes } from '../exit.ts';
import { watchMeasurement } from '../interruption.ts';
import { print, printJson, writeOut } from '../print.ts';

type Options = ScoringOptions & Whereabouts & { dataset: string; json?: boolean; report?: string; min?: number };

function inWords(
  { subject, accuracy, intervals, counts, tasks, ...rest }: Scored,
  screens: string | undefined,
): string[] {
  const levels = [
    ['action', counts.actions],
    ['task', counts.tasks],
    ['replay', counts.cases],
  ] as const;
  const known =
    counts.knownFalseAlarms > 0 ? ` (${rest.repeatedFalseAlarms} on ${counts.knownFalseAlarms} known ones)` : '';
  return [
    subject,
    ...tasks.flatMap(({ difference, ...task }) =>
      difference
        ? [
            `  ✗ ${task.case}, task ${task.task}: ${task.text}`,
            `      expected ${difference.expected}, got ${difference.actual}`,
            ...(screens && difference.screenshot ? [`      ${join(screens, difference.screenshot)}`] : []),
          ]
        : [],
    ),
    ...levels.map(
      ([level, count]) =>
        `  ${level.padEnd(7)}${percent(accuracy[level]).padStart(7)} of ${count} (${intervals[level].map(percent).join(' to ')})`,
    ),
    `  ${rest.wrongPasses} wrong passes on ${counts.negatives} negatives, ${rest.falseAlarms} false alarms${known}, ${counts.unscored} tasks not scored`,
    `  ${percent(rest.consistency)} same path, ${rest.modelCalls} model calls, ${rest.tokens} tokens, ${seconds(rest.durationMs)}`,
  ];
}

export async function evalDataset(options: Options): Promise<number> {
  const dataset = openSet(options.dataset, options);
  const { baseline, candidate } = await scoreDataset(dataset, options, watchMeasurement());
  const comparison = candidate && compare(baseline, candidate);
  const report = options.report ?? (candidate && join('.qa-agent', 'comparison.html'));
  if (report) await writeOut(report, await renderScores(dataset, baseline, comparison && { candidate, comparison }));

  const isTooLow = (candidate ?? baseline).accuracy.task < (options.min ?? 0);
  const screens = options.server ? undefined : join(options.dataset, 'artifacts');
  if (options.json) printJson({ ...baseline, candidate, comparison, report });
  else
    print([
      ...[baseline, candidate].flatMap((scored) => (scored ? inWords(scored, screens) : [])),
      ...(comparison ? [comparisonInWords(comparison)] : []),
      ...(isTooLow ? [`Task accuracy is below ${percent(options.min ?? 0)}.`] : []),
      ...(report ? [`Report: ${report}`] : []),
    ]);
  return comparison?.result === 'worse' || isTooLow ? exitCodes.failed : exitCodes.ok;
}
