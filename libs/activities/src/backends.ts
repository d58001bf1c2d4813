import type { ArtifactStore } from '@qa-agent/artifacts';
import type { MemoryStore } from '@qa-agent/memory';
import type {
  BugReporterService,
  DeviceBrokerService,
  EvaluatorService,
  GroundingService,
  PlannerService,
  TrackingService,
} from '@qa-agent/proto';
import type { HistoryStore } from '@qa-agent/records';
import type { Client } from '@qa-agent/rpc';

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
}
