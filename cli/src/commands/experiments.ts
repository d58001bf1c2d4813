import { join } from 'node:path';
import { seconds, shareInWords } from '@qa-agent/analysis/comparison';
import { createFileTrials, type Experiment, renderExperiments, summarize } from '@qa-agent/analysis/experiments';
import { experimentsFolder } from '@qa-agent/runner';
import { connect, type Whereabouts } from '@qa-agent/runner/remote';
import { print, printJson, writeOut } from '../print.ts';

function inWords({
  name,
  role,
  production,
  candidate,
  agreed,
  disagreed,
  unanswered,
  tokens,
  durationMs,
}: Experiment): string[] {
  return [
    `${name}: ${candidate || 'a candidate'} beside the ${role} model ${production}`,
    `  agreed on ${shareInWords(agreed, agreed + disagreed)}; ${unanswered} unanswered`,
    `  a question took ${tokens.candidate} tokens and ${seconds(durationMs.candidate)}, against ${tokens.production} and ${seconds(durationMs.production)}`,
  ];
}

async function readExperiments(
  folder: string,
  { server, project }: Whereabouts,
): Promise<{ experiments: Experiment[]; report?: string }> {
  if (server) return connect({ server, project })('GET experiments');
  const store = createFileTrials(experimentsFolder(folder));
  const trials = await store.list();
  if (trials.length === 0) return { experiments: [] };
  const report = join(experimentsFolder(folder), 'report.html');
  await writeOut(report, await renderExperiments(trials, store.artifacts));
  return { experiments: summarize(trials), report };
}

export async function showExperiments(options: Whereabouts & { folder: string; json?: boolean }): Promise<number> {
  const { experiments, report } = await readExperiments(options.folder, options);
  if (options.json) return printJson({ experiments, report });
  if (experiments.length === 0)
    return print([
      'There are no trials. Name a model under models.shadows in qa-agent.yaml, and run a test that has something to learn.',
    ]);
  return print([...experiments.flatMap(inWords), ...(report ? [`Report: ${report}`] : [])]);
}
