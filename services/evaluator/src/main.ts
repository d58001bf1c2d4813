import { createModel } from '@qa-agent/models';
import { EvaluatorService, ModelRole } from '@qa-agent/proto';
import { runService } from '@qa-agent/service-process';
import { createEvaluator } from './evaluator.ts';

await runService('evaluator', async (service) => {
  const { models } = await service.settings();
  const model = createModel(ModelRole.REASONER_ROLE, models.reasoner);
  const evaluator = createEvaluator({ model, artifacts: await service.artifacts() });
  await service.serve((server) => server.add(EvaluatorService, evaluator));
});
