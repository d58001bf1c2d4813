import type { RunRequest } from '@qa-agent/proto';
import {
  CancellationScope,
  ChildWorkflowCancellationType,
  executeChild,
  isCancellation,
  ParentClosePolicy,
  setCurrentDetails,
  workflowInfo,
} from '@temporalio/workflow';
import { type NoticeFields, type TestOutcome, type TestTicket, testIdOf } from '../contract.ts';
import { reasonOf, summaryOf, tag } from './display.ts';
import { announce, bookkeeping } from './policies.ts';
import type { testWorkflow } from './test-workflow.ts';

type Notify = (notices: Omit<NoticeFields, 'project'>[]) => void;

const interrupted = 'the run was interrupted';

async function runChild(ticket: TestTicket, name: string, evidenceUrl: string): Promise<TestOutcome> {
  try {
    return await executeChild<typeof testWorkflow>('testWorkflow', {
      args: [ticket],
      workflowId: testIdOf(ticket),
      workflowExecutionTimeout: '6 hours',
      cancellationType: ChildWorkflowCancellationType.WAIT_CANCELLATION_COMPLETED,
      parentClosePolicy: ParentClosePolicy.REQUEST_CANCEL,
      staticSummary: summaryOf(name),
      staticDetails: `[Evidence](${evidenceUrl}?test=${ticket.position})`,
    });
  } catch (error) {
    const reason = isCancellation(error) ? interrupted : `the test's workflow ended early: ${reasonOf(error)}`;
    return CancellationScope.nonCancellable(() => bookkeeping.abandonTest(ticket, reason));
  }
}

async function runTests(runId: string, request: RunRequest, notify: Notify): Promise<void> {
  const { project, build, frozen } = request;
  const { bundleKey, names, concurrency, evidenceUrl } = await bookkeeping.beginRun(runId, request);
  setCurrentDetails(`[Evidence](${evidenceUrl})`);
  notify([{ id: `${runId}/started`, type: 'run.started', url: evidenceUrl }]);

  const queue = [...names.entries()];
  async function lane(): Promise<void> {
    for (let next = queue.shift(); next && !CancellationScope.current().consideredCancelled; next = queue.shift()) {
      const [position, test] = next;
      const ticket = { project, runId, bundleKey, position, build, frozen };
      const { verdict, bugs, evidenceUrl: url } = await runChild(ticket, test, evidenceUrl);
      const id = testIdOf(ticket);
      notify([
        { id, type: 'test.ended', test, verdict, url },
        ...bugs.map((bug) => ({ ...bug, id: `${id}/${bug.id}`, type: 'bug.seen', test, bugId: bug.id })),
      ]);
    }
  }
  await Promise.all(Array.from({ length: concurrency }, lane));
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
  };

  const fault = await runTests(runId, request, notify).then(() => '', reasonOf);
  const reason = CancellationScope.current().consideredCancelled ? interrupted : fault;
  const verdict = await CancellationScope.nonCancellable(() => bookkeeping.endRun(runId, reason));
  tag({ QaVerdict: verdict });
  notify([{ id: `${runId}/ended`, type: 'run.ended', verdict }]);
  await Promise.all(announcements);
  return verdict;
}
