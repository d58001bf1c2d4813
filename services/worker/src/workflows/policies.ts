import { ActivityCancellationType, type ActivityOptions, proxyActivities } from '@temporalio/workflow';
import type { Bookkeeping } from '../contract.ts';

const backoff = { initialInterval: '1 second', maximumInterval: '10 seconds' } as const;

/** Rides out about two minutes of outage. A retry is safe, as the broker's journal applies an action at most once. */
export const agentPolicy: ActivityOptions = {
  startToCloseTimeout: '30 minutes',
  heartbeatTimeout: '15 seconds',
  retry: { ...backoff, maximumAttempts: 15 },
  cancellationType: ActivityCancellationType.WAIT_CANCELLATION_COMPLETED,
};

/** A result waits for as long as the database is away. */
export const bookkeepingPolicy: ActivityOptions = { ...agentPolicy, startToCloseTimeout: '5 minutes', retry: backoff };
export const bookkeeping = proxyActivities<Bookkeeping>(bookkeepingPolicy);

export const { announce, tellOwners } = proxyActivities<Bookkeeping>({
  ...agentPolicy,
  scheduleToCloseTimeout: '10 minutes',
  retry: backoff,
});
