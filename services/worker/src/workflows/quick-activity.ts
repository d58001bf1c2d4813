import { type ActivityOptions, isCancellation, scheduleActivity, scheduleLocalActivity } from '@temporalio/workflow';

/**
 * For work that takes milliseconds and is safe to repeat. It is first tried in this worker, which spares the server
 * three transactions. Whatever goes wrong there, an ordinary activity takes over, with its retries.
 */
export async function quickActivity<Result>(name: string, args: unknown[], options: ActivityOptions): Promise<Result> {
  try {
    const once = { startToCloseTimeout: '4 seconds', retry: { maximumAttempts: 1 } } as const;
    return await scheduleLocalActivity<Result>(name, args, { ...once, summary: options.summary });
  } catch (error) {
    if (isCancellation(error)) throw error;
  }
  return scheduleActivity<Result>(name, args, options);
}
