import { log } from '@qa-agent/platform/telemetry';
import { DefaultLogger, type InjectedSinks, Runtime, Worker, type WorkerOptions } from '@temporalio/worker';
import type { ProgressWriter } from './activities/progress-writer.ts';
import { type ProgressSinks, waitingQueueOf } from './contract.ts';

const mostWaiting = 10_000;

/** Sends Temporal's own warnings to our log, and leaves signals to the service. */
export function installRuntime(): void {
  const logger = new DefaultLogger('WARN', ({ level, message, meta }) =>
    log[level === 'ERROR' ? 'error' : 'warn'](
      { error: meta?.error, workflow: meta?.workflowId, activity: meta?.activityType },
      message,
    ),
  );
  const logging = { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } as const;
  Runtime.install({ logger, shutdownSignals: [], telemetryOptions: { logging } });
}

/** The second only waits for devices. */
export function createWorkers(options: WorkerOptions, progress: ProgressWriter): Promise<Worker[]> {
  const sinks: InjectedSinks<ProgressSinks> = {
    progress: { report: { fn: (_, ticket, event) => progress.write(ticket, event) } },
  };
  const common = { ...options, maxHeartbeatThrottleInterval: '2 seconds', shutdownGraceTime: '60 seconds' } as const;
  return Promise.all([
    Worker.create({
      ...common,
      sinks,
      // A test's first second of waiting for a device takes one.
      maxConcurrentLocalActivityExecutions: mostWaiting,
      // By default, Temporal retries for ever a workflow that this release cannot replay. One that fails is cleared up:
      // a test by its run's workflow, and a run by the gateway.
      workflowFailureErrorTypes: { '*': ['NondeterminismError', 'Error'] },
    }),
    Worker.create({
      ...common,
      taskQueue: waitingQueueOf(options.taskQueue),
      workflowBundle: undefined,
      maxConcurrentActivityTaskExecutions: mostWaiting,
    }),
  ]);
}
