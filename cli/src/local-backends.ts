// The services of a cluster, called in this process, with files for memory and artifacts.
import { join, resolve } from 'node:path';
import type { Backends } from '@qa-agent/activities';
import { type ArtifactStore, createFileArtifacts } from '@qa-agent/artifacts';
import { createBugReporter } from '@qa-agent/bug-reporter';
import type { DeviceProvider } from '@qa-agent/device';
import { createEvaluator } from '@qa-agent/evaluator';
import { createGrounding } from '@qa-agent/grounding';
import { createFileMemory } from '@qa-agent/memory';
import { createModel } from '@qa-agent/models';
import { createPlanner } from '@qa-agent/planner';
import {
  BugReporterService,
  DeviceBrokerService,
  EvaluatorService,
  GroundingService,
  ModelRole,
  PlannerService,
  TrackingService,
} from '@qa-agent/proto';
import { createFileBugs, createFileHistory } from '@qa-agent/records';
import { connectInProcess } from '@qa-agent/rpc';
import type { Settings } from '@qa-agent/test-file';
import { createTrackers } from '@qa-agent/trackers';
import { createTracking } from '@qa-agent/tracking';
import { createLocalBroker } from './local-broker.ts';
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

function createLocalBugReporter({ folder, settings, artifacts }: LocalOptions): Backends['bugReporter'] {
  const records = join(folder, '.qa-agent', 'bug-records');
  // A report may have to wait for a later run, which has another folder of artifacts.
  const archive = createFileArtifacts(join(records, 'artifacts'));
  const markdown = resolve(folder, settings.bugs.markdown ?? join('.qa-agent', 'bugs'));
  const trackers = createTrackers({ ...settings.bugs, markdown }, archive);
  return connectInProcess(
    BugReporterService,
    createBugReporter({ bugs: createFileBugs(records), artifacts, archive, trackers }),
  );
}

export function createLocalBackends(options: LocalOptions): LocalBackends {
  const { folder, settings, artifacts, env, headed } = options;
  const { planner, grounding, reasoner } = settings.models;
  const devices = options.devices ?? createLocalDevices(settings, headed);
  const groundingModel = createModel(ModelRole.GROUNDING_ROLE, grounding);
  return {
    broker: connectInProcess(DeviceBrokerService, createLocalBroker({ folder, settings, artifacts, env, devices })),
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
    tracking: connectInProcess(TrackingService, createTracking({})),
    bugReporter: createLocalBugReporter(options),
    history: createFileHistory(join(folder, '.qa-agent', 'history')),
    artifacts,
    memory: createFileMemory(memoryFolder(folder)),
    close: () => devices.close(),
  };
}
