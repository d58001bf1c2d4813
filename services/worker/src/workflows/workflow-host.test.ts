import { expect, test, vi } from 'vitest';
import { WorkflowHost } from './workflow-host.ts';

const { scheduleActivity } = vi.hoisted(() => ({ scheduleActivity: vi.fn() }));
vi.mock('@temporalio/workflow', async (original) => ({
  ...(await original()),
  scheduleActivity,
  scheduleLocalActivity: scheduleActivity,
  workflowInfo: () => ({ taskQueue: 'tests' }),
  proxySinks: () => ({ progress: { report: () => undefined } }),
  CancellationScope: { current: () => ({ run: (work) => work() }) },
}));

test.each([
  ['nothing was held up', { attempt: 1, startedAtMs: 1_000_100 }, false],
  ['an activity was retried', { attempt: 2, startedAtMs: 1_000_100 }, true],
  ['an activity started late', { attempt: 1, startedAtMs: 1_006_000 }, true],
])('whether a failure is excused when %s', async (_, timing, isExcused) => {
  const host = new WorkflowHost({}, { input: {}, queueMs: 60_000, stallMs: 5000 });
  scheduleActivity
    .mockResolvedValueOnce('lease@broker')
    .mockResolvedValueOnce({ attempt: 3, startedAtMs: 999_000, endedAtMs: 1_000_000 })
    .mockResolvedValueOnce(timing);
  await host.activities.acquire({});
  await host.activities.check({});
  expect(host.excuse()).toEqual(isExcused ? expect.stringContaining('held the test up') : undefined);
});
