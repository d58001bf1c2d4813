// The services of a cluster, called in this process, with files for memory and artifacts.

import { join, resolve } from 'node:path';
import type { Backends } from '@qa-agent/agent/activities';
import { createFileTrials, Shadowing } from '@qa-agent/analysis/experiments';
import { createEvaluator } from '@qa-agent/bugs/detectors';
import { createBugReporter } from '@qa-agent/bugs/reporter';
import { createTrackers, type Tracker } from '@qa-agent/bugs/trackers';
import { createTracking } from '@qa-agent/bugs/tracking';
import type { DeviceProvider } from '@qa-agent/devices';
import { createModel, type ModelMaker } from '@qa-agent/models';
import { configuredGrounding } from '@qa-agent/models/grounding';
import { configuredPlanner } from '@qa-agent/models/planner';
import {
  BugReporterService,
  DeviceBrokerService,
  EvaluatorService,
  GroundingService,
  ModelRole,
  PlannerService,
  TrackingService,
} from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { type ArtifactStore, createFileArtifacts } from '@qa-agent/storage/artifacts';
import { createFileMemory } from '@qa-agent/storage/memory';
import { createFileBugs, createFileHistory, createFileMaps } from '@qa-agent/storage/records';
import type { Settings } from '@qa-agent/test-language';
import { bugRecordsFolder, experimentsFolder, memoryFolder } from './folders.ts';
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
  /** Makes each role's model, for a caller that caches or watches them. */
  modelFor?: ModelMaker;
}

export interface LocalBackends extends Backends {
  close(): Promise<void>;
}

// A report may have to wait for a later run, which has another folder of artifacts.
const archiveIn = (folder: string): ArtifactStore => createFileArtifacts(join(bugRecordsFolder(folder), 'artifacts'));

export function createLocalTrackers(folder: string, settings: Settings): Tracker[] {
  const markdown = resolve(folder, settings.bugs.markdown ?? join('.qa-agent', 'bugs'));
  return createTrackers({ ...settings.bugs, markdown }, archiveIn(folder));
}

function createLocalBugReporter({ folder, settings, artifacts }: LocalOptions): Backends['bugReporter'] {
  const [archive, trackers] = [archiveIn(folder), createLocalTrackers(folder, settings)];
  return connectInProcess(
    BugReporterService,
    createBugReporter({ bugs: createFileBugs(bugRecordsFolder(folder)), artifacts, archive, trackers }),
  );
}

export function createLocalBackends(options: LocalOptions): LocalBackends {
  const { folder, settings, artifacts, env, headed, modelFor = createModel } = options;
  const devices = options.devices ?? createLocalDevices(settings, headed);
  const asked = {
    planner: connectInProcess(PlannerService, configuredPlanner(settings.models, artifacts, modelFor)),
    grounding: connectInProcess(GroundingService, configuredGrounding(settings.models, artifacts, modelFor)),
  };
  const shadowing = new Shadowing((error) =>
    process.stderr.write(`! a shadow's trial was not stored: ${(error as Error).message}\n`),
  );
  return {
    broker: connectInProcess(DeviceBrokerService, createLocalBroker({ folder, settings, artifacts, env, devices })),
    ...shadowing.around(asked, { ...createFileTrials(experimentsFolder(folder)), screens: artifacts }),
    evaluator: connectInProcess(
      EvaluatorService,
      createEvaluator({ model: modelFor(ModelRole.REASONER_ROLE, settings.models.reasoner), artifacts }),
    ),
    tracking: connectInProcess(TrackingService, createTracking({})),
    bugReporter: createLocalBugReporter(options),
    history: createFileHistory(join(folder, '.qa-agent', 'history')),
    maps: createFileMaps(join(folder, '.qa-agent', 'maps')),
    artifacts,
    memory: createFileMemory(memoryFolder(folder)),
    close: async () => void (await Promise.all([devices.close(), shadowing.stop()])),
  };
}
