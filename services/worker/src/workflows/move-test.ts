// A lent phone can leave at any moment. Its test then starts again, on another device.
import { type Activities, type Host, runTest } from '@qa-agent/agent';
import { type TestResult, Verdict } from '@qa-agent/proto';
import { ActivityFailure, ApplicationFailure, CancellationScope, uuid4 } from '@temporalio/workflow';
import type { TestStart } from '../contract.ts';

type AnyActivity = (...args: unknown[]) => Promise<unknown>;

const mostMoves = 3;

function watching(host: Host, onTakenBack: (why: string) => void): Host {
  const activities = new Proxy({} as Activities, {
    get:
      (_, name: keyof Activities): AnyActivity =>
      (...args) =>
        (host.activities[name] as AnyActivity)(...args).catch((error: unknown) => {
          const cause = error instanceof ActivityFailure ? error.cause : undefined;
          if (cause instanceof ApplicationFailure && cause.type === 'DeviceTakenBack') onTakenBack(cause.message);
          throw error;
        }),
  });
  return { ...host, activities };
}

/** A verdict that was reached before the phone left stands. */
export async function runAndMove(start: TestStart, hostFor: (start: TestStart) => Host): Promise<TestResult> {
  const moves: string[] = [];
  for (let { input } = start; ; ) {
    let takenBack = '';
    const host = watching(hostFor({ ...start, input }), (why) => {
      takenBack = why;
    });
    const result = await runTest(input, host);
    result.warnings.push(...moves);
    if (!takenBack || result.verdict !== Verdict.INCONCLUSIVE) return result;
    if (input.test.noRerun) result.warnings.push('it was not moved to another device, because it says `rerun: false`');
    if (input.test.noRerun || moves.length === mostMoves || CancellationScope.current().consideredCancelled)
      return result;
    moves.push(`${takenBack}, so the test started again on another device`);
    // What the first go wrote is still there, so this one needs names of its own.
    const unique = `u${uuid4().slice(0, 8)}`;
    input = { ...input, unique, attemptId: `${start.input.attemptId}/moved-${moves.length}` };
  }
}
