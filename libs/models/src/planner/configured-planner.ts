import { ModelRole, type PlannerService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { createModel, type ModelMaker, type ModelSettings, withShadows } from '../client/index.ts';
import { createPlanner } from './planner.ts';

/** The planner that the settings describe, with its shadows. */
export function configuredPlanner(
  models: ModelSettings,
  artifacts: ArtifactStore,
  modelFor: ModelMaker = createModel,
): Service<typeof PlannerService> {
  return {
    plan: withShadows(
      models,
      'planner',
      (endpoint) => createPlanner({ model: modelFor(ModelRole.PLANNER_ROLE, endpoint), artifacts }).plan,
    ),
  };
}
