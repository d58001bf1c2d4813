import { Verdict } from '@qa-agent/proto';
import { expect, test, vi } from 'vitest';
import { WorkflowHost } from './workflow-host.ts';

const { scheduleActivity } = vi.hoisted(() => ({ scheduleActivity: vi.fn() }));
vi.mock('@temporalio/workflow', async (original) => ({
  ...(await original()),
  scheduleActivity,
  patched: () => false,
  proxySinks: () => ({ progress: { report: () => undefined } }),
  CancellationScope: { current: () => ({ run: (work) => work() }) },
}));

test.each([
  ['nothing was held up', { attempt: 1, startedAtMs: 1_000_100 }, Verdict.FAILED],
  ['an activity was retried', { attempt: 2, startedAtMs: 1_000_100 }, Verdict.INCONCLUSIVE],
  ['an activity started late', { attempt: 1, startedAtMs: 1_006_000 }, Verdict.INCONCLUSIVE],
])('whether a failure stands when %s', async (_, timing, verdict) => {
  const host = new WorkflowHost({}, { input: {}, queueMs: 60_000, stallMs: 5000 });
  scheduleActivity
    .mockResolvedValueOnce('lease@broker')
    .mockResolvedValueOnce({ attempt: 3, startedAtMs: 999_000, endedAtMs: 1_000_000 })
    .mockResolvedValueOnce(timing);
  await host.activities.acquire({});
  await host.activities.check({});
  const step = { verdict: Verdict.FAILED, reason: 'no toast' };
  host.report({ kind: 'step-ended', step });
  expect(step).toEqual({ verdict, reason: expect.stringContaining('no toast') });
});
