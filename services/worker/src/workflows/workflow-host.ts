import type { Activities, Host, Progress } from '@qa-agent/agent';
import { type AcquireRequest, Source } from '@qa-agent/proto';
import {
  ActivityFailure,
  ApplicationFailure,
  CancellationScope,
  isCancellation,
  proxySinks,
  scheduleActivity,
  workflowInfo,
} from '@temporalio/workflow';
import { type ProgressSinks, type TestStart, type TestTicket, type Timed, waitingQueueOf } from '../contract.ts';
import { summaryOf } from './display.ts';
import { agentPolicy } from './policies.ts';
import { quickActivity } from './quick-activity.ts';

const sinks = proxySinks<ProgressSinks>();
const mostDevicesTried = 3;
const quickNames = ['recall', 'review', 'release', 'notePass', 'look'];
const firstTurnMs = 1000;

const isDeviceLost = (error: unknown): boolean =>
  error instanceof ActivityFailure && error.cause instanceof ApplicationFailure && error.cause.type === 'DeviceLost';

/** Gives the agent activities that run through Temporal. The agent may copy it, so its members are properties. */
export class WorkflowHost implements Host {
  readonly activities = new Proxy({} as Activities, {
    get:
      (_, name: string) =>
      (...args: unknown[]): Promise<unknown> =>
        name === 'acquire' ? this.#acquire(args[0] as AcquireRequest) : this.#call(name, args),
  });
  readonly now = Date.now;
  readonly isCancellation = isCancellation;
  readonly uninterrupted = <Result>(work: () => Promise<Result>): Promise<Result> =>
    CancellationScope.nonCancellable(work);
  readonly #wholeTest = CancellationScope.current();
  readonly #ticket: TestTicket;
  readonly #start: TestStart;
  #leaseId = '';
  #stepText = '';
  #lastEndedAtMs = 0;
  #wasHeldUp = false;

  constructor(ticket: TestTicket, start: TestStart) {
    this.#ticket = ticket;
    this.#start = start;
  }

  readonly report = (progress: Progress): void => {
    if (progress.kind === 'step-started') this.#stepText = progress.step.text;
    if (progress.kind === 'step-ended') this.#stepText = '';
    // Each report is copied out of the sandbox, so the actions of a replay go with their step's end.
    const isPlanned = progress.kind === 'acted' && progress.action.source === Source.PLANNER;
    if (isPlanned || progress.kind === 'step-ended') sinks.progress.report(this.#ticket, progress);
  };

  /** While the cluster stalls, toasts fade and sessions time out. A failure after that says nothing about the app. */
  readonly excuse = (): string | undefined =>
    this.#wasHeldUp ? 'a fault in the cluster held the test up, which may be why' : undefined;

  async #call(name: string, args: unknown[]): Promise<unknown> {
    const { project, runId, preview, cap } = this.#ticket;
    const caller = { project, runId, preview, cap, leaseId: this.#leaseId };
    if (name === 'release') this.#leaseId = '';
    const summary = summaryOf(this.#stepText) || undefined;
    const schedule = quickNames.includes(name) ? quickActivity : scheduleActivity;
    const timed = await schedule<Timed>(name, [caller, ...args], { ...agentPolicy, summary });
    this.#wasHeldUp ||= timed.attempt > 1 || timed.startedAtMs - this.#lastEndedAtMs > this.#start.stallMs;
    this.#lastEndedAtMs = timed.endedAtMs;
    return timed.value;
  }

  async #awaitDevice({ attemptId, target }: AcquireRequest): Promise<string> {
    const taskQueue = waitingQueueOf(workflowInfo().taskQueue);
    const [options, { queueMs }] = [{ ...agentPolicy, taskQueue, summary: 'Wait for a device' }, this.#start];
    const [args, giveUpAtMs] = [[this.#ticket, attemptId, target], Date.now() + queueMs];
    let leaseId = await quickActivity<string>('awaitDevice', [...args, firstTurnMs], options);
    while (!leaseId && Date.now() < giveUpAtMs) leaseId = await scheduleActivity<string>('awaitDevice', args, options);
    if (leaseId) return leaseId;
    throw new Error(`no device became free within ${queueMs / 1000} s`);
  }

  /** Nothing has reached the app yet, so a device that is lost here is simply replaced. */
  async #acquire(request: AcquireRequest): Promise<unknown> {
    if (request.recordVideo) this.#stepText = 'Replay, to confirm a bug';
    for (let tries = 1; ; tries++) {
      // The agent shields this call from cancellation, but a test must be able to leave the queue.
      this.#leaseId = await this.#wholeTest.run(() => this.#awaitDevice(request));
      try {
        const granted = await this.#call('acquire', [request]);
        this.#wasHeldUp = false;
        return granted;
      } catch (error) {
        if (tries === mostDevicesTried || !isDeviceLost(error)) throw error;
      }
    }
  }
}
