import { readFileSync } from 'node:fs';
import { keptArtifactKeys, Runs, removeWhatIsOld, Suites } from '@qa-agent/platform/database';
import { Brokers } from '@qa-agent/platform/grpc';
import { repeat, runService } from '@qa-agent/platform/service';
import { DevicePoolService } from '@qa-agent/proto';
import { Client, Connection } from '@temporalio/client';
import { readAccess } from './access.ts';
import { digestRuns } from './console/digest.ts';
import { advanceChecks } from './gates/advance-check.ts';
import { createGateway } from './gateway.ts';
import { reconcileRuns } from './housekeeping.ts';
import { Lines } from './lines.ts';
import { Orchestrator } from './orchestrator.ts';
import { reconcileSchedules } from './schedules.ts';
import { Reporter } from './webhooks/report-back.ts';

await runService('gateway', async (service) => {
  const { env } = service;
  const access = readAccess(readFileSync(env.text('ACCESS_FILE'), 'utf8'));
  const database = await service.database();
  const artifacts = await service.artifacts(database);
  const retentionDays = env.number('RETENTION_DAYS', 30);
  if (env.text('S3_MANAGED', 'true') !== 'false') await service.waitFor('S3', () => artifacts.prepare(retentionDays));
  const { namespace, taskQueue, ...temporal } = service.temporal();
  const temporalUi = env.text('TEMPORAL_UI_URL', '').replace(/\/$/, '');

  const parts = {
    access,
    database,
    artifacts,
    runs: new Runs(database),
    suites: new Suites(database),
    orchestrator: new Orchestrator(new Client({ connection: Connection.lazy(temporal), namespace }), taskQueue),
    pool: service.connect(env.text('BROKER_ADDRESS')).client(DevicePoolService, 10_000),
    brokers: new Brokers(env.text('BROKER_ADDRESS'), (target) => service.connect(target)),
    connect: (target: string) => service.connect(target),
    plannerAddress: env.optional('PLANNER_ADDRESS'),
    publicUrl: service.publicUrl(),
    temporalUiUrl: temporalUi ? `${temporalUi}/namespaces/${namespace}` : undefined,
  };
  service.onStop(repeat('reconcile runs', 5000, () => reconcileRuns(parts)));
  const gateLines = new Lines();
  service.onStop(() => gateLines.idle());
  service.onStop(repeat('advance gates', 1000, () => advanceChecks(parts, gateLines)));
  const reporter = new Reporter(parts);
  service.onStop(() => reporter.stop());
  service.onStop(repeat('report results back', 1000, () => reporter.look()));
  service.onStop(repeat('digest runs', 1000, () => digestRuns(parts)));
  service.onStop(repeat('reconcile schedules', 60_000, () => reconcileSchedules(parts)));
  service.onStop(repeat('remove what is old', 600_000, () => removeWhatIsOld(database, retentionDays)));
  service.onStop(repeat('keep evidence', 600_000, async () => artifacts.keepOnly(await keptArtifactKeys(database))));
  await service.serveHttp('LISTEN', '127.0.0.1:8080', createGateway(parts).fetch);
});
