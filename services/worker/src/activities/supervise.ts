import { inSpan, measure, traceparentFor } from '@qa-agent/platform/telemetry';
import { ApplicationFailure, Context } from '@temporalio/activity';

const heartbeatMs = 2000;
const triesForOtherErrors = 3;
// An error may quote a page, and it goes into the history.
const longestMessage = 10_000;
const finalErrors = ['CapReached', 'DeviceLost', 'DeviceTakenBack', 'LeaseRefused', 'UnreadableMemory'];

/** An outage is retried for as long as the workflow's policy allows. Any other error gets only a few tries. */
function failureOf(thrown: unknown, attempt: number): ApplicationFailure {
  const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
  const nonRetryable = finalErrors.includes(name) || (name !== 'Unavailable' && attempt >= triesForOtherErrors);
  return ApplicationFailure.create({ type: name, message: message.slice(0, longestMessage), nonRetryable });
}

/** Runs an activity in its workflow's trace, with the heartbeats by which cancellation reaches it. */
export async function supervise<Result>(work: () => Promise<Result>, onHeartbeat?: () => void): Promise<Result> {
  const context = Context.current();
  const { activityType, attempt, workflowExecution } = context.info;
  const startedAtMs = Date.now();
  const timer = setInterval(() => {
    context.heartbeat();
    onHeartbeat?.();
  }, heartbeatMs);
  try {
    return await inSpan(
      activityType,
      { parent: traceparentFor(workflowExecution?.workflowId ?? ''), attributes: { attempt } },
      work,
    );
  } catch (error) {
    context.cancellationSignal.throwIfAborted();
    throw failureOf(error, attempt);
  } finally {
    clearInterval(timer);
    measure('activity.duration', Date.now() - startedAtMs, { activity: activityType });
  }
}
