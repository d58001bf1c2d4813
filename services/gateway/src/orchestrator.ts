// Everything that the gateway asks of Temporal.
import { create } from '@bufbuild/protobuf';
import { type RunRequest, RunRequestSchema, type SuiteSettings } from '@qa-agent/proto';
import { Unavailable } from '@qa-agent/proto/rpc';
import {
  type Client,
  ScheduleAlreadyRunning,
  ScheduleNotFoundError,
  type ScheduleOptions,
  WorkflowExecutionAlreadyStartedError,
  WorkflowFailedError,
  WorkflowNotFoundError,
} from '@temporalio/client';
import { refuse } from './http.ts';

const workflowType = 'suiteWorkflow';
// GitHub waits ten seconds for an answer.
const deadlineMs = 4000;

/** All that a schedule is made from. Temporal does not give a cron expression back as it was written. */
function fingerprintOf(settings: SuiteSettings | undefined): string | undefined {
  const { cron, everySeconds, concurrency, frozen } = settings ?? {};
  return cron || everySeconds ? JSON.stringify([cron, everySeconds, concurrency, frozen]) : undefined;
}

export class Orchestrator {
  readonly #client: Client;
  readonly #taskQueue: string;

  constructor(client: Client, taskQueue: string) {
    this.#client = client;
    this.#taskQueue = taskQueue;
  }

  /** Answers with nothing if Temporal throws the `expected` error. */
  async #ask<Result>(
    work: () => Promise<Result>,
    expected: new (...args: never[]) => Error,
  ): Promise<Result | undefined> {
    try {
      return await this.#client.withDeadline(Date.now() + deadlineMs, work);
    } catch (error) {
      if (error instanceof expected) return undefined;
      if (error instanceof TypeError) refuse(400, error.message);
      // The client's own message hides the reason, such as a refused certificate.
      throw new Unavailable('Temporal cannot be reached', (error as Error).cause ?? error);
    }
  }

  async start(workflowId: string, request: RunRequest): Promise<void> {
    const options = {
      workflowId,
      taskQueue: this.#taskQueue,
      args: [request],
      // Its tests and their activities inherit it. The default is 3.
      priority: request.gate ? { priorityKey: 1 } : undefined,
      staticSummary: `${request.suite || 'Tests'} by ${request.trigger}`,
    };
    const once = { workflowIdConflictPolicy: 'USE_EXISTING', workflowIdReusePolicy: 'REJECT_DUPLICATE' } as const;
    await this.#ask(
      () => this.#client.workflow.start(workflowType, { ...options, ...once }),
      WorkflowExecutionAlreadyStartedError,
    );
  }

  /** Answers false if no such workflow is running. */
  async cancel(id: string): Promise<boolean> {
    return (await this.#ask(() => this.#client.workflow.getHandle(id).cancel(), WorkflowNotFoundError)) !== undefined;
  }

  async isRunning(id: string): Promise<boolean> {
    return (
      (await this.#ask(() => this.#client.workflow.getHandle(id).describe(), WorkflowNotFoundError))?.status.name ===
      'RUNNING'
    );
  }

  /** What a workflow that is no longer running failed with, if it failed. */
  async failureOf(id: string): Promise<string> {
    const failure = (error: unknown): string | Promise<never> =>
      error instanceof WorkflowFailedError ? (error.cause?.message ?? '') : Promise.reject(error);
    const ask = (): Promise<string> => this.#client.workflow.result(id).then(() => '', failure);
    return (await this.#ask(ask, WorkflowNotFoundError)) ?? '';
  }

  /** By their ids alone, and a little behind the times. */
  async scheduledSuites(): Promise<{ project: string; name: string }[]> {
    const list = async (): Promise<{ project: string; name: string }[]> => {
      const found = [];
      for await (const { scheduleId, action } of this.#client.schedule.list()) {
        const [, project, name] = /^([^.]+)\.(.+)$/.exec(scheduleId) ?? [];
        if (project && name && action?.workflowType === workflowType) found.push({ project, name });
      }
      return found;
    };
    return (await this.#ask(list, ScheduleNotFoundError)) ?? [];
  }

  /** Without `settings`, whether this cluster has no such schedule: another may share the namespace. */
  async isScheduledAs(project: string, suite: string, settings?: SuiteSettings): Promise<boolean> {
    const handle = this.#client.schedule.getHandle(`${project}.${suite}`);
    const { action } = (await this.#ask(() => handle.describe(), ScheduleNotFoundError)) ?? {};
    const isOurs = action?.taskQueue === this.#taskQueue && action.workflowId === `${project}.${suite}`;
    const wanted = fingerprintOf(settings);
    return wanted ? isOurs && action.memo?.settings === wanted : !isOurs;
  }

  /** The next few times of a suite's schedule. */
  async nextTimes(project: string, suite: string): Promise<Date[]> {
    const handle = this.#client.schedule.getHandle(`${project}.${suite}`);
    const schedule = await this.#ask(() => handle.describe(), ScheduleNotFoundError);
    return schedule && !schedule.state.paused ? schedule.info.nextActionTimes : [];
  }

  /** Makes, changes or removes a suite's schedule. */
  async schedule(project: string, suite: string, settings?: SuiteSettings): Promise<void> {
    const scheduleId = `${project}.${suite}`;
    const handle = this.#client.schedule.getHandle(scheduleId);
    if (!settings?.cron && !settings?.everySeconds) return this.#ask(() => handle.delete(), ScheduleNotFoundError);
    const { cron, everySeconds, concurrency, frozen } = settings;
    const request = create(RunRequestSchema, { project, suite, trigger: 'schedule', concurrency, frozen });
    const options = {
      spec: cron ? { cronExpressions: [cron] } : { intervals: [{ every: everySeconds * 1000 }] },
      action: {
        type: 'startWorkflow',
        workflowType,
        workflowId: scheduleId,
        taskQueue: this.#taskQueue,
        args: [request],
        memo: { settings: fingerprintOf(settings) },
      },
      // The default window would make up for every run that an outage missed.
      policies: { overlap: 'SKIP', catchupWindow: '5 minutes' },
    } satisfies Partial<ScheduleOptions>;
    const made = await this.#ask(
      () => this.#client.schedule.create({ ...options, scheduleId }),
      ScheduleAlreadyRunning,
    );
    // Its state is kept, so a schedule that an operator has paused stays paused.
    if (!made) await this.#ask(() => handle.update(({ state }) => ({ ...options, state })), ScheduleNotFoundError);
  }
}
