import { createModel } from '@qa-agent/models';
import { ModelRole, PlannerService, WordingService } from '@qa-agent/proto';
import { runService } from '@qa-agent/service-process';
import { configuredPlanner } from './configured-planner.ts';
import { createWording } from './wording.ts';

await runService('planner', async (service) => {
  const { models } = await service.settings();
  const artifacts = await service.artifacts();
  const planner = configuredPlanner(models, artifacts);
  const wording = createWording({ model: createModel(ModelRole.PLANNER_ROLE, models.planner), artifacts });
  await service.serve((server) => {
    server.add(PlannerService, planner);
    server.add(WordingService, wording);
  });
});
