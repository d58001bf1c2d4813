// What shadow models answered beside production.
import { toJson } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { renderExperiments, summarize } from '@qa-agent/analysis/experiments';
import { listShadowTrials } from '@qa-agent/platform/database';
import { type ShadowTrial, ShadowTrialSchema, TrialOutcome } from '@qa-agent/proto';
import { nameFormat } from '../access.ts';
import { answers, inProject, message, needs, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';

const path = '/v1/projects/{project}/experiments';
const params = inProject.extend({ experiment: nameFormat });

export function addExperimentRoutes(app: OpenAPIHono, { access, database, artifacts }: Parts): void {
  const reading = { method: 'get', ...needs(access, 'viewer') } as const;

  async function trialsOf({ project, experiment }: z.infer<typeof params>): Promise<ShadowTrial[]> {
    const trials = await listShadowTrials(database, project, experiment);
    return trials.length > 0 ? trials : refuse(404, 'that experiment has no trials');
  }

  const experiments = z.array(
    z.looseObject({ name: z.string(), trials: z.number(), agreement: z.number().nullable() }),
  );
  app.openapi(
    {
      ...reading,
      path,
      summary: 'List shadow experiments',
      request: { params: inProject },
      responses: answers('How often each agreed with production.', z.object({ experiments })),
    },
    async (context) =>
      context.json({ experiments: summarize(await listShadowTrials(database, context.req.valid('param').project)) }),
  );

  const query = z.object({
    outcome: z.enum(['agreed', 'disagreed', 'unanswered']).optional(),
    limit: z.coerce.number().int().min(1).max(200).default(50),
  });
  app.openapi(
    {
      ...reading,
      path: `${path}/{experiment}/trials`,
      summary: "List an experiment's trials, newest first",
      request: { params, query },
      responses: answers('The trials.', z.object({ trials: z.array(message(ShadowTrialSchema)) })),
    },
    async (context) => {
      const { outcome, limit } = context.req.valid('query');
      const trials = (await trialsOf(context.req.valid('param')))
        .filter((trial) => !outcome || TrialOutcome[trial.outcome] === outcome.toUpperCase())
        .slice(0, limit);
      return context.json({ trials: trials.map((trial) => toJson(ShadowTrialSchema, trial) as object) });
    },
  );

  app.openapi(
    {
      ...reading,
      path: `${path}/{experiment}/report.html`,
      summary: "Get an experiment's report",
      request: { params },
      responses: answers('The page.'),
    },
    async (context) => context.html(await renderExperiments(await trialsOf(context.req.valid('param')), artifacts)),
  );
}
