import type { RunRequest } from '@qa-agent/proto';
import { CancellationScope, condition, executeChild, setCurrentDetails, workflowInfo } from '@temporalio/workflow';
import type { RunStart, TestOutcome, TestTicket } from '../contract.ts';
import { abandon, childOptions, interrupted, type Notify, noticesOf } from './child-test.ts';
import { reasonOf, summaryOf, tag } from './display.ts';
import { GuardedRun } from './guarded-run.ts';
import { announce, bookkeeping, tellOwners } from './policies.ts';
import type { testWorkflow } from './test-workflow.ts';

async function runChild(ticket: TestTicket, name: string, evidenceUrl: string): Promise<TestOutcome> {
  try {
    return await executeChild<typeof testWorkflow>('testWorkflow', childOptions(ticket, name, evidenceUrl));
  } catch (error) {
    return abandon(ticket, error);
  }
}

/** Whoever sends tests by hand wants each one's own result, so they have no breaker. */
async function runUnguarded(common: TestTicket, run: RunStart, notify: Notify): Promise<void> {
  const queue = [...run.names.entries()];
  const ended = new Set<number>();
  const nextAt = (): number =>
    queue.findIndex(([position]) => run.bases?.[position]?.every((base) => ended.has(base)) ?? true);
  const scope = CancellationScope.current();
  async function lane(): Promise<void> {
    while (queue.length > 0 && !scope.consideredCancelled) {
      if (nextAt() < 0) {
        // A cancelled run still waits for its tests' teardown, which wakes this lane too.
        await CancellationScope.nonCancellable(() =>
          condition(() => queue.length === 0 || nextAt() >= 0 || scope.consideredCancelled),
        );
        continue;
      }
      const [[position, test]] = queue.splice(nextAt(), 1) as [[number, string]];
      const ticket = { ...common, position };
      notify(noticesOf(ticket, test, await runChild(ticket, test, run.evidenceUrl).finally(() => ended.add(position))));
    }
  }
  await Promise.all(Array.from({ length: run.concurrency }, lane));
}

/** Answers with why the run was skipped, if it was. */
async function runTests(runId: string, request: RunRequest, notify: Notify): Promise<string | undefined> {
  const { project, build, frozen, accept } = request;
  const run = await bookkeeping.beginRun(runId, request);
  if ('skipped' in run) return run.skipped;
  setCurrentDetails(`[Evidence](${run.evidenceUrl})`);
  notify([{ id: `${runId}/started`, type: 'run.started', url: run.evidenceUrl }]);

  const common = { project, runId, bundleKey: run.bundleKey, position: 0, build, frozen, accept, ...run.terms };
  await (run.watch ? new GuardedRun(common, run, run.watch, notify).run() : runUnguarded(common, run, notify));
  return undefined;
}

/** Runs each test as a child workflow, a bounded number at a time. Its id is the run's id. */
export async function suiteWorkflow(request: RunRequest): Promise<string> {
  const runId = workflowInfo().workflowId;
  const { project, suite, build } = request;
  tag({ QaProject: project, QaSuite: suite, QaBuild: build });

  // Tests do not wait for NATS.
  const announcements: Promise<unknown>[] = [];
  const notify: Notify = (notices) => {
    const whole = notices.map((notice) => ({ ...notice, project, runId, suite, build }));
    announcements.push(CancellationScope.nonCancellable(() => announce(whole)).catch(() => undefined));
    for (const notice of whole.filter(({ incidentId }) => incidentId))
      announcements.push(CancellationScope.nonCancellable(() => tellOwners(notice)).catch(() => undefined));
  };

  const { skipped, fault } = await runTests(runId, request, notify).then(
    (skipped) => ({ skipped, fault: '' }),
    (error: unknown) => ({ skipped: undefined, fault: reasonOf(error) }),
  );
  if (skipped) {
    setCurrentDetails(`**skipped** ${summaryOf(skipped)}`);
    return 'skipped';
  }
  const reason = CancellationScope.current().consideredCancelled ? interrupted : fault;
  const verdict = await CancellationScope.nonCancellable(() => bookkeeping.endRun(runId, reason));
  tag({ QaVerdict: verdict });
  notify([{ id: `${runId}/ended`, type: 'run.ended', verdict }]);
  await Promise.all(announcements);
  return verdict;
}
