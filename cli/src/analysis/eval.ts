import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { compare, Dataset, evaluate, type Scores } from '@qa-agent/golden';
import { loadSettings, type Settings } from '@qa-agent/test-file';
import { BadInput, exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';
import { evalHarness } from './eval-harness.ts';
import { asBadInput, print } from './golden.ts';

export interface EvalCommand {
  folder: string;
  dataset: string;
  json?: boolean;
  tag?: string[];
  repeat?: number;
  workers?: number;
  cache?: string;
  candidate?: string;
}

type Scored = Scores & { subject: string; durationMs: number };

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function inWords({ subject, accuracy, intervals, counts, tasks, ...rest }: Scored, dataset: string): string[] {
  const levels = [
    ['action', counts.actions],
    ['task', counts.tasks],
    ['replay', counts.cases],
  ] as const;
  return [
    subject,
    ...tasks.flatMap(({ difference, ...task }) =>
      difference
        ? [
            `  ✗ ${task.case}, task ${task.task}: ${task.text}`,
            `      expected ${difference.expected}, got ${difference.actual}`,
            `      ${join(dataset, 'artifacts', difference.screenshot)}`,
          ]
        : [],
    ),
    ...levels.map(
      ([level, count]) =>
        `  ${level.padEnd(7)}${percent(accuracy[level]).padStart(7)} of ${count} (${intervals[level].map(percent).join(' to ')})`,
    ),
    `  ${rest.wrongPasses} wrong passes on ${counts.negatives} negatives, ${rest.falseAlarms} false alarms, ${counts.unscored} tasks not scored`,
    `  ${percent(rest.consistency)} same path, ${rest.modelCalls} model calls, ${rest.tokens} tokens, ${(rest.durationMs / 1000).toFixed(1)} s`,
  ];
}

async function candidateSettings(folder: string): Promise<Settings> {
  if (!['qa-agent.yaml', 'qa-agent.yml'].some((name) => existsSync(join(folder, name))))
    throw new BadInput(`${folder} has no qa-agent.yaml`);
  // QA_AGENT_MODEL would win over the candidate's own default model.
  return loadSettings({ folder: resolve(folder), env: { ...process.env, QA_AGENT_MODEL: undefined } });
}

export async function evalDataset(options: EvalCommand): Promise<number> {
  const { folder, cache, json } = options;
  const interruption = watchForInterruption();
  const settings = await loadSettings({ folder, env: process.env });
  const other = options.candidate === undefined ? undefined : await candidateSettings(options.candidate);

  async function scoreWith(chosen: Settings): Promise<Scored> {
    const { planner, reasoner } = chosen.models;
    const startedAtMs = Date.now();
    const scores = await evaluate({
      dataset: new Dataset(options.dataset),
      harness: evalHarness({ folder, settings: chosen, cache, interruption }),
      withModels: Boolean(planner ?? reasoner),
      budget: chosen.budget,
      tags: options.tag,
      repeats: options.repeat,
      workers: options.workers,
    }).catch(asBadInput);
    if (interruption.aborted) throw new Error('The evaluation was interrupted.');
    const subject = Object.entries(chosen.models)
      .flatMap(([role, endpoint]) => (endpoint ? `${role} ${endpoint.model}` : []))
      .join(', ');
    return {
      subject: (planner ?? reasoner) ? subject : 'System 1, with no model',
      ...scores,
      durationMs: Date.now() - startedAtMs,
    };
  }

  const baseline = await scoreWith(settings);
  const candidate = other && (await scoreWith(other));
  const comparison = candidate && compare(baseline, candidate);
  const verdict = comparison
    ? [
        `The candidate is ${comparison.result} (p = ${comparison.p.toFixed(3)}; they disagree on ${comparison.disagreements.length} tasks).`,
      ]
    : [];
  const lines = [baseline, candidate].flatMap((scored) => (scored ? inWords(scored, options.dataset) : []));
  print(json ? [JSON.stringify({ version: 1, ...baseline, candidate, comparison }, null, 2)] : [...lines, ...verdict]);
  return comparison?.result === 'worse' ? exitCodes.failed : exitCodes.ok;
}
