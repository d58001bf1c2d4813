import type { Database, Runs, Suites } from '@qa-agent/platform/database';
import type { Brokers, Channel } from '@qa-agent/platform/grpc';
import type { DevicePoolService } from '@qa-agent/proto';
import type { Client } from '@qa-agent/proto/rpc';
import type { ProjectArtifacts } from '@qa-agent/storage/artifacts';
import type { Access } from './access.ts';
import type { Orchestrator } from './orchestrator.ts';

/** All that the gateway works with. */
export interface Parts {
  access: Access;
  database: Database;
  runs: Runs;
  suites: Suites;
  artifacts: ProjectArtifacts & { ping(): Promise<unknown> };
  orchestrator: Orchestrator;
  pool: Client<typeof DevicePoolService>;
  brokers: Brokers;
  connect(target: string): Channel;
  plannerAddress: string | undefined;
  publicUrl: string;
  /** The namespace's page in the Temporal UI, if the operator has named one. */
  temporalUiUrl?: string;
}
