// Looks at an app before its tests start, and after they end for the build that it runs.
import type { Target } from '@qa-agent/proto';
import { references } from '@qa-agent/text/templates';
import { CancellationScope, isCancellation } from '@temporalio/workflow';
import type { Probe, Probes, RunStart, TestStart, TestTicket } from '../contract.ts';
import { reasonOf } from './display.ts';
import { WorkflowHost } from './workflow-host.ts';

export class Preflight {
  readonly #ticket: TestTicket;
  readonly #run: RunStart;
  readonly #probe: Probe;

  /** The ticket's position must be one that no test has. */
  constructor(ticket: TestTicket, run: RunStart, probe: Probe) {
    this.#ticket = ticket;
    this.#run = run;
    this.#probe = probe;
  }

  async #onDevice<Result>(
    when: string,
    look: (probes: Probes, leaseId: string, target: Target) => Promise<Result>,
  ): Promise<Result> {
    const { runId, position, bundleKey } = this.#ticket;
    const [attemptId, { target }] = [`${runId}/${when}${position}`, this.#probe];
    const start = { input: { attemptId }, queueMs: this.#run.queueMs, stallMs: 0 } as TestStart;
    const { activities } = new WorkflowHost(this.#ticket, start);
    const secretNames = references(JSON.stringify(target)).secrets;
    const { leaseId } = await CancellationScope.nonCancellable(() =>
      activities.acquire({ attemptId, target, bundleKey, secretNames }),
    );
    try {
      return await look(activities as unknown as Probes, leaseId, target);
    } finally {
      await CancellationScope.nonCancellable(() => activities.release(leaseId)).catch(() => undefined);
    }
  }

  /** Answers with why the app is down, or with nothing if it could not look. Throws if the build is not the one asked for. */
  async before(): Promise<string | undefined> {
    const { check, patienceMs = 0 } = this.#probe.build ?? {};
    const { build } = this.#ticket;
    const { down, wrong } = await this.#onDevice('preflight', async (probes, leaseId, target) => {
      // A deploy may still be rolling out, so it gets longer to come up.
      const down = await probes.probeApp(leaseId, this.#probe.pages, patienceMs);
      return {
        down,
        wrong: !down && check ? await probes.probeBuild({ leaseId, target, check, build, patienceMs }) : '',
      };
    }).catch((error: unknown) => {
      if (isCancellation(error)) throw error;
      return { down: undefined, wrong: check ? reasonOf(error) : '' };
    });
    if (wrong)
      throw new Error(`the target ${this.#probe.target.name} was not seen to run the build ${build}: ${wrong}`);
    return down;
  }

  /** Another deploy may have replaced the build under the tests. */
  async after(): Promise<void> {
    const [{ check } = {}, { build }] = [this.#probe.build, this.#ticket];
    if (!check) return;
    const wrong = await this.#onDevice('recheck', (probes, leaseId, target) =>
      probes.probeBuild({ leaseId, target, check, build, patienceMs: 0 }),
    );
    if (wrong) throw new Error(`the target ${this.#probe.target.name} no longer runs the build ${build}: ${wrong}`);
  }
}
