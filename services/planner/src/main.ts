import { PlannerService } from '@qa-agent/proto';
import { runService } from '@qa-agent/service-process';
import { configuredPlanner } from './configured-planner.ts';

await runService('planner', async (service) => {
  const { models } = await service.settings();
  const planner = configuredPlanner(models, await service.artifacts());
  await service.serve((server) => server.add(PlannerService, planner));
});
