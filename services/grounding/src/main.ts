import { createModel } from '@qa-agent/models';
import { GroundingService, ModelRole } from '@qa-agent/proto';
import { runService } from '@qa-agent/service-process';
import { createGrounding } from './grounding.ts';

await runService('grounding', async (service) => {
  const { models } = await service.settings();
  const model = createModel(ModelRole.GROUNDING_ROLE, models.grounding);
  const grounding = createGrounding({
    model,
    artifacts: await service.artifacts(),
    coordinates: models.grounding?.coordinates,
  });
  await service.serve((server) => server.add(GroundingService, grounding));
});
