import { fileURLToPath } from 'node:url';
import type { Backends } from '@qa-agent/agent/activities';
import { Shadowing } from '@qa-agent/analysis/experiments';
import {
  addShadowTrial,
  createDatabaseBaselines,
  createDatabaseHistory,
  createDatabaseMaps,
  createDatabaseMemory,
  createPreviewHistory,
  createPreviewMemory,
  Runs,
} from '@qa-agent/platform/database';
import { Brokers } from '@qa-agent/platform/grpc';
import { runService } from '@qa-agent/platform/service';
import { log } from '@qa-agent/platform/telemetry';
import {
  BugReporterService,
  EvaluatorService,
  GroundingService,
  PlannerService,
  TrackingService,
} from '@qa-agent/proto';
import { NativeConnection } from '@temporalio/worker';
import { createAgentActivities } from './activities/agent-activities.ts';
import { createBookkeeping } from './activities/bookkeeping.ts';
import { ProgressWriter } from './activities/progress-writer.ts';
import { supervise } from './activities/supervise.ts';
import type { Caller } from './contract.ts';
import { storingLargePayloads } from './large-payloads.ts';
import { provideSearchAttributes } from './search-attributes.ts';
import { createWorkers, installRuntime } from './temporal-worker.ts';

const modelDeadlineMs = 25 * 60_000;
const otherDeadlineMs = 5 * 60_000;

await runService('worker', async (service) => {
  const { env } = service;
  const brokers = new Brokers(env.text('BROKER_ADDRESS'), (target) => service.connect(target));
  const services = {
    planner: service.connect(env.text('PLANNER_ADDRESS')).client(PlannerService, modelDeadlineMs),
    grounding: service.connect(env.text('GROUNDING_ADDRESS')).client(GroundingService, modelDeadlineMs),
    evaluator: service.connect(env.text('EVALUATOR_ADDRESS')).client(EvaluatorService, modelDeadlineMs),
    tracking: service.connect(env.text('TRACKING_ADDRESS')).client(TrackingService, otherDeadlineMs),
    bugReporter: service.connect(env.text('BUG_REPORTER_ADDRESS')).client(BugReporterService, otherDeadlineMs),
  };
  const database = await service.database();
  const artifacts = await service.artifacts(database);
  const shadowing = new Shadowing((error) => log.warn({ error }, "a shadow's trial was not stored"));
  service.onStop(() => shadowing.stop());
  const backendsFor = ({ project, leaseId, preview }: Caller): Backends => ({
    ...services,
    ...shadowing.around(services, {
      screens: artifacts.of(project),
      artifacts: artifacts.of(project),
      add: (trial) => addShadowTrial(database, project, trial),
    }),
    artifacts: artifacts.of(project),
    broker: brokers.client(leaseId),
    memory: preview ? createPreviewMemory(database, project, preview) : createDatabaseMemory(database, project),
    history: preview ? createPreviewHistory(database, project, preview) : createDatabaseHistory(database, project),
    maps: createDatabaseMaps(database, project),
    baselines: createDatabaseBaselines(database, project, preview),
  });

  const runs = new Runs(database);
  const progress = new ProgressWriter(runs);
  const bookkeeping = createBookkeeping({
    runs,
    progress,
    artifacts,
    database,
    pool: brokers.pool,
    bugReporter: services.bugReporter,
    rolloutMs: env.number('ROLLOUT_SECONDS', 60) * 1000,
    messaging: await service.messaging(),
    publicUrl: service.publicUrl(),
    queueMs: env.number('QUEUE_SECONDS', 1800) * 1000,
    stallMs: env.number('STALL_SECONDS', 5) * 1000,
  });
  const supervised = Object.entries(bookkeeping).map(([name, activity]) => [
    name,
    (...args: unknown[]) => supervise(() => activity(...args)),
  ]);

  installRuntime();
  const { namespace, taskQueue, ...temporal } = service.temporal();
  const connection = await service.waitFor('Temporal', () => NativeConnection.connect(temporal));
  await service.waitFor('search attributes', () => provideSearchAttributes(connection, namespace));
  const options = {
    connection,
    namespace,
    taskQueue,
    dataConverter: { payloadCodecs: [storingLargePayloads(artifacts.payloads)] },
    workflowBundle: { codePath: fileURLToPath(new URL('workflows.js', import.meta.url)) },
    activities: { ...createAgentActivities(backendsFor, brokers, database), ...Object.fromEntries(supervised) },
    maxConcurrentActivityTaskExecutions: env.number('WORKER_SLOTS', 200),
  };
  const workers = await createWorkers(options, progress);
  const running = Promise.all(workers.map((worker) => worker.run()));
  // For probes: it has the health service and no other.
  await service.serve(() => undefined);
  service.onStop(() => {
    for (const worker of workers) worker.shutdown();
    return running;
  });
});
