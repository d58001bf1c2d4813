import { configuredGrounding } from '@qa-agent/models/grounding';
import { runService } from '@qa-agent/platform/service';
import { GroundingService } from '@qa-agent/proto';

await runService('grounding', async (service) => {
  const { models } = await service.settings();
  const grounding = configuredGrounding(models, await service.callersArtifacts());
  await service.serve((server) => server.add(GroundingService, grounding));
});
