import { type CaseFilter, type CaseSource, evaluate, type Scored } from '@qa-agent/analysis/golden';
import { loadSettings, type Settings } from '@qa-agent/test-language';
import { candidateSettings } from './candidate-settings.ts';
import { evalHarness, type Measurement, measuredModels } from './harness.ts';

export interface ScoringOptions extends Omit<CaseFilter, 'tags'> {
  folder: string;
  tag?: string[];
  skipStale?: boolean;
  repeat?: number;
  workers?: number;
  cache?: string;
  candidate?: string;
}

function subjectOf({ models: { planner, grounding, reasoner } }: Settings): string {
  if (!planner && !reasoner) return 'replay, with no model';
  return Object.entries({ planner, grounding, reasoner })
    .flatMap(([role, endpoint]) => (endpoint ? `${role} ${endpoint.model}` : []))
    .join(', ');
}

/** Scores production's models, and then the candidate's if there is one. */
export async function scoreDataset(
  dataset: CaseSource,
  options: ScoringOptions,
  { signal: interruption, stop }: Measurement,
): Promise<{ baseline: Scored; candidate?: Scored }> {
  const { folder, name, only, skipStale, workers } = options;
  const modelFor = measuredModels(options.cache, stop);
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
    });
    return { subject: subjectOf(settings), ...scores, durationMs: Date.now() - startedAtMs };
  }

  return { baseline: await scoreWith(production), candidate: other && (await scoreWith(other)) };
}
