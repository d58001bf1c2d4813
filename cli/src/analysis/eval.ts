import { join } from 'node:path';
import { percent } from '@qa-agent/analysis/comparison';
import {
  type CaseFilter,
  compare,
  comparisonInWords,
  evaluate,
  renderScores,
  type Scored,
} from '@qa-agent/analysis/golden';
import { loadSettings, type Settings } from '@qa-agent/test-language';
import { exitCodes } from '../exit.ts';
import { candidateSettings } from './candidate-settings.ts';
import { evalHarness, measuredModels } from './eval-harness.ts';
import { watchMeasurement } from './measuring-signal.ts';
import { print, printJson, writeReport } from './print.ts';
import { asBadInput, openSet, type Whereabouts } from './remote-set.ts';

export interface EvalCommand extends Whereabouts, Omit<CaseFilter, 'tags'> {
  folder: string;
  dataset: string;
  json?: boolean;
  tag?: string[];
  skipStale?: boolean;
  repeat?: number;
  workers?: number;
  cache?: string;
  candidate?: string;
  report?: string;
  min?: number;
}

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
    `  ${percent(rest.consistency)} same path, ${rest.modelCalls} model calls, ${rest.tokens} tokens, ${(rest.durationMs / 1000).toFixed(1)} s`,
  ];
}

function subjectOf({ models: { planner, grounding, reasoner } }: Settings): string {
  if (!planner && !reasoner) return 'System 1, with no model';
  return Object.entries({ planner, grounding, reasoner })
    .flatMap(([role, endpoint]) => (endpoint ? `${role} ${endpoint.model}` : []))
    .join(', ');
}

export async function evalDataset(options: EvalCommand): Promise<number> {
  const { folder, name, only, skipStale, workers } = options;
  const { signal: interruption, stop } = watchMeasurement();
  const [dataset, modelFor] = [openSet(options.dataset, options), measuredModels(options.cache, stop)];
  const production = await loadSettings({ folder, env: process.env });
  const other = options.candidate === undefined ? undefined : await candidateSettings(options.candidate, production);

  async function scoreWith(settings: Settings): Promise<Scored> {
    const startedAtMs = Date.now();
    const scores = await evaluate({
      ...{ dataset, name, only, skipStale, workers, tags: options.tag, repeats: options.repeat },
      harness: evalHarness({ folder, settings, modelFor, interruption }),
      withModels: Boolean(settings.models.planner ?? settings.models.reasoner),
      budget: settings.budget,
      signal: interruption,
    }).catch(asBadInput);
    return { subject: subjectOf(settings), ...scores, durationMs: Date.now() - startedAtMs };
  }

  const baseline = await scoreWith(production);
  const candidate = other && (await scoreWith(other));
  const comparison = candidate && compare(baseline, candidate);
  const report = options.report ?? (candidate && join('.qa-agent', 'comparison.html'));
  if (report) await writeReport(report, await renderScores(dataset, baseline, comparison && { candidate, comparison }));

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
