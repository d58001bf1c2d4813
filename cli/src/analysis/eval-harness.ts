// The real services, on a golden device.
import { createEvaluator } from '@qa-agent/evaluator';
import { cacheReplies, type Harness } from '@qa-agent/golden';
import { createGrounding } from '@qa-agent/grounding';
import { createModel, type Endpoint, type Model } from '@qa-agent/models';
import { createPlanner } from '@qa-agent/planner';
import { EvaluatorService, GroundingService, ModelRole, PlannerService } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/rpc';
import type { Settings } from '@qa-agent/test-file';
import { createLocalBackends } from '../local-backends.ts';
import { createLocalHost } from '../local-host.ts';
import { createScratchArtifacts } from '../scratch-artifacts.ts';

export interface EvalSetting {
  folder: string;
  settings: Settings;
  cache: string | undefined;
  interruption: AbortSignal;
}

export function evalHarness({ folder, settings, cache, interruption }: EvalSetting): Harness {
  return ({ device, secrets, memory, usesModels }) => {
    const { planner, grounding, reasoner } = usesModels ? settings.models : {};
    const modelFor = (role: ModelRole, endpoint: Endpoint | undefined): Model =>
      cache && endpoint ? cacheReplies(createModel(role, endpoint), endpoint, cache) : createModel(role, endpoint);
    const artifacts = createScratchArtifacts();
    const devices = { open: async () => device, close: async () => undefined };
    const backends = {
      ...createLocalBackends({ folder, settings, artifacts, env: secrets, devices }),
      planner: connectInProcess(
        PlannerService,
        createPlanner({ model: modelFor(ModelRole.PLANNER_ROLE, planner), artifacts }),
      ),
      grounding: connectInProcess(
        GroundingService,
        createGrounding({
          model: modelFor(ModelRole.GROUNDING_ROLE, grounding),
          artifacts,
          coordinates: grounding?.coordinates,
        }),
      ),
      evaluator: connectInProcess(
        EvaluatorService,
        createEvaluator({ model: modelFor(ModelRole.REASONER_ROLE, reasoner), artifacts }),
      ),
      memory: { load: async () => ({ memory, revision: '' }), save: async () => false },
    };
    return { host: createLocalHost(backends, interruption, () => undefined), artifacts };
  };
}
