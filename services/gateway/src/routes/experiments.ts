// What shadow models answered beside production.
import { renderExperiments, summarize } from '@qa-agent/analysis/experiments';
import { encode } from '@qa-agent/api';
import { listShadowTrials } from '@qa-agent/platform/database';
import { type ShadowTrial, ShadowTrialSchema, TrialOutcome } from '@qa-agent/proto';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';

export function addExperimentRoutes(serve: Serve, { database, artifacts }: Parts): void {
  async function trialsOf({ project, experiment }: { project: string; experiment: string }): Promise<ShadowTrial[]> {
    const trials = await listShadowTrials(database, project, experiment);
    return trials.length > 0 ? trials : refuse(404, 'that experiment has no trials');
  }
  serve('GET experiments', async ({ params: { project } }) => ({
    experiments: summarize(await listShadowTrials(database, project)),
  }));

  serve('GET experiments/{experiment}/trials', async ({ params, query: { outcome, limit } }) => {
    const trials = (await trialsOf(params))
      .filter((trial) => !outcome || TrialOutcome[trial.outcome] === outcome.toUpperCase())
      .slice(0, limit);
    return { trials: trials.map((trial) => encode(ShadowTrialSchema, trial)) };
  });

  serve('GET experiments/{experiment}/report.html', async ({ params }, context) =>
    context.html(await renderExperiments(await trialsOf(params), artifacts.of(params.project))),
  );
}
