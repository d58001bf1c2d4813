import type { Database, Runs } from '@qa-agent/platform/database';
import type { Messaging } from '@qa-agent/platform/nats';
import type { BugReporterService, DevicePoolService } from '@qa-agent/proto';
import type { Client } from '@qa-agent/proto/rpc';
import type { ProjectArtifacts } from '@qa-agent/storage/artifacts';
import type { TestStart } from '../contract.ts';
import type { ProgressWriter } from './progress-writer.ts';

export interface BookkeepingOptions extends Pick<TestStart, 'queueMs' | 'stallMs'> {
  runs: Runs;
  database: Database;
  artifacts: ProjectArtifacts;
  pool: Client<typeof DevicePoolService>;
  messaging: Pick<Messaging, 'announce'>;
  bugReporter: Client<typeof BugReporterService>;
  progress: ProgressWriter;
  /** How long a gate waits for its build to show. */
  rolloutMs: number;
  /** The gateway, as people reach it. */
  publicUrl: string;
}
