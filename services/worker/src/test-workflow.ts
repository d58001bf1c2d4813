import { type Activities, runTest, type TestInput } from '@qa-agent/agent';
import type { TestResult } from '@qa-agent/proto';
import { ActivityCancellationType, CancellationScope, isCancellation, proxyActivities } from '@temporalio/workflow';

// Every activity is safe to retry: the broker's journal applies an action id at most once.
const activities = proxyActivities<Activities>({
  startToCloseTimeout: '30 minutes',
  retry: { maximumAttempts: 3, nonRetryableErrorTypes: ['DeviceLost', 'UnreadableMemory'] },
  cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
});

export function testWorkflow(input: TestInput): Promise<TestResult> {
  return runTest(input, {
    activities,
    now: Date.now,
    report: () => undefined,
    isCancellation,
    uninterrupted: (work) => CancellationScope.nonCancellable(work),
  });
}
