// The services of a cluster, called in this process, with files for memory and artifacts.
import { join } from 'node:path';
import type { Backends } from '@qa-agent/activities';
import type { ArtifactStore } from '@qa-agent/artifacts';
import type { DeviceProvider } from '@qa-agent/device';
import { createDeviceBroker } from '@qa-agent/device-broker';
import { createEvaluator } from '@qa-agent/evaluator';
import { createGrounding } from '@qa-agent/grounding';
import { createFileMemory } from '@qa-agent/memory';
import { createModel } from '@qa-agent/models';
import { createPlanner } from '@qa-agent/planner';
import { DeviceBrokerService, EvaluatorService, GroundingService, ModelRole, PlannerService } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/rpc';
import { secretsFromEnvironment } from '@qa-agent/secrets';
import type { Settings } from '@qa-agent/test-file';
import { createLocalDevices } from './local-devices.ts';

export interface LocalOptions {
  folder: string;
  settings: Settings;
  artifacts: ArtifactStore;
  env: Record<string, string | undefined>;
  headed?: boolean;
  /** In place of those that the settings describe. */
  devices?: DeviceProvider;
}

export interface LocalBackends extends Backends {
  close(): Promise<void>;
}

export const memoryFolder = (folder: string): string => join(folder, '.qa-agent', 'memory');

export function createLocalBackends(options: LocalOptions): LocalBackends {
  const { folder, settings, artifacts, env, headed } = options;
  const { planner, grounding, reasoner } = settings.models;
  const devices = options.devices ?? createLocalDevices(settings, headed);
  const groundingModel = createModel(ModelRole.GROUNDING_ROLE, grounding);
  return {
    broker: connectInProcess(
      DeviceBrokerService,
      createDeviceBroker({ devices, artifacts, secrets: secretsFromEnvironment(env) }),
    ),
    planner: connectInProcess(
      PlannerService,
      createPlanner({ model: createModel(ModelRole.PLANNER_ROLE, planner), artifacts }),
    ),
    grounding: connectInProcess(
      GroundingService,
      createGrounding({ model: groundingModel, artifacts, coordinates: grounding?.coordinates }),
    ),
    evaluator: connectInProcess(
      EvaluatorService,
      createEvaluator({ model: createModel(ModelRole.REASONER_ROLE, reasoner), artifacts }),
    ),
    artifacts,
    memory: createFileMemory(memoryFolder(folder)),
    close: () => devices.close(),
  };
}
