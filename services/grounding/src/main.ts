import { GroundingService } from '@qa-agent/proto';
import { runService } from '@qa-agent/service-process';
import { configuredGrounding } from './configured-grounding.ts';

await runService('grounding', async (service) => {
  const { models } = await service.settings();
  const grounding = configuredGrounding(models, await service.artifacts());
  await service.serve((server) => server.add(GroundingService, grounding));
});
