import { createModel } from '@qa-agent/models';
import { ModelRole, PlannerService } from '@qa-agent/proto';
import { runService } from '@qa-agent/service-process';
import { createPlanner } from './planner.ts';

await runService('planner', async (service) => {
  const { models } = await service.settings();
  const model = createModel(ModelRole.PLANNER_ROLE, models.planner);
  const planner = createPlanner({ model, artifacts: await service.artifacts() });
  await service.serve((server) => server.add(PlannerService, planner));
});
