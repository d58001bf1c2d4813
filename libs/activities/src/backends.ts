import type { ArtifactStore } from '@qa-agent/artifacts';
import type { MemoryStore } from '@qa-agent/memory';
import type { DeviceBrokerService, EvaluatorService, GroundingService, PlannerService } from '@qa-agent/proto';
import type { Client } from '@qa-agent/rpc';

export interface Backends {
  broker: Client<typeof DeviceBrokerService>;
  planner: Client<typeof PlannerService>;
  grounding: Client<typeof GroundingService>;
  evaluator: Client<typeof EvaluatorService>;
  artifacts: ArtifactStore;
  memory: MemoryStore;
}
