import { type GroundingService, ModelRole } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { createModel, type ModelMaker, type ModelSettings, withShadows } from '../client/index.ts';
import { createGrounding } from './grounding.ts';

/** The grounding service that the settings describe, with its shadows. */
export function configuredGrounding(
  models: ModelSettings,
  artifacts: ArtifactStore,
  modelFor: ModelMaker = createModel,
): Service<typeof GroundingService> {
  return {
    locate: withShadows(models, 'grounding', (endpoint) => {
      const model = modelFor(ModelRole.GROUNDING_ROLE, endpoint);
      return createGrounding({ model, artifacts, coordinates: endpoint?.coordinates }).locate;
    }),
  };
}
