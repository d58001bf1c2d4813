import type {
  BugReporterService,
  DeviceBrokerService,
  EvaluatorService,
  GroundingService,
  PlannerService,
  TrackingService,
} from '@qa-agent/proto';
import type { Client } from '@qa-agent/proto/rpc';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { BaselineStore, MemoryStore } from '@qa-agent/storage/memory';
import type { HistoryStore, MapStore } from '@qa-agent/storage/records';

export interface Backends {
  broker: Client<typeof DeviceBrokerService>;
  planner: Client<typeof PlannerService>;
  grounding: Client<typeof GroundingService>;
  evaluator: Client<typeof EvaluatorService>;
  tracking: Client<typeof TrackingService>;
  bugReporter: Client<typeof BugReporterService>;
  artifacts: ArtifactStore;
  memory: MemoryStore;
  history: HistoryStore;
  maps: MapStore;
  /** Unset where a test is replayed for another end than its own, and its screens are not compared. */
  baselines?: BaselineStore;
}
