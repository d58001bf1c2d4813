import { createModel } from '@qa-agent/models';
import { configuredPlanner } from '@qa-agent/models/planner';
import { runService } from '@qa-agent/platform/service';
import { ModelRole, PlannerService, WordingService } from '@qa-agent/proto';
import { createWording } from '@qa-agent/recorder';

await runService('planner', async (service) => {
  const { models } = await service.settings();
  const artifacts = await service.callersArtifacts();
  const planner = configuredPlanner(models, artifacts);
  const wording = createWording({ model: createModel(ModelRole.PLANNER_ROLE, models.planner), artifacts });
  await service.serve((server) => {
    server.add(PlannerService, planner);
    server.add(WordingService, wording);
  });
});
