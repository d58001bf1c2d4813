import { createEvaluator } from '@qa-agent/bugs/detectors';
import { createModel } from '@qa-agent/models';
import { runService } from '@qa-agent/platform/service';
import { EvaluatorService, ModelRole } from '@qa-agent/proto';

await runService('evaluator', async (service) => {
  const { models } = await service.settings();
  const model = createModel(ModelRole.REASONER_ROLE, models.reasoner);
  const evaluator = createEvaluator({ model, artifacts: await service.callersArtifacts() });
  await service.serve((server) => server.add(EvaluatorService, evaluator));
});
