// The rest of the error pipeline for what an exploration found: a replay from a fresh state, and then a report.
import { create } from '@bufbuild/protobuf';
import { type Bug, LocationSchema, Phase, Reproduction, type Step, type Test } from '@qa-agent/proto';
import { attempt, replayOf } from '../bugs/attempt.ts';
import type { TestRun } from '../test-run.ts';
import type { Finding } from './findings.ts';

const mostScripts = 3;

/** A report finds a step's result by its place, which these have none of. */
function placed(steps: Step[], column: number): Step[] {
  return steps.map((step, at) => ({
    ...step,
    location: create(LocationSchema, { file: 'exploration', line: at + 1, column }),
  }));
}

function testFor({ input: { test } }: TestRun, script: Step[], holds: Step[]): Test {
  return {
    ...test,
    exploration: undefined,
    setup: [...test.setup, ...placed(holds, 2)],
    steps: placed(script, 1),
    checkLastAction: script.at(-1)?.body.case === 'action',
  };
}

/** `holds` are the mocks that the exploration ran under. Answers with nothing unless a replay shows it again. */
export async function confirm(
  run: TestRun,
  finding: Finding,
  position: number,
  holds: Step[],
): Promise<Bug | undefined> {
  const { suspect, scripts, shownAt } = finding;
  for (const [tries, script] of scripts.entries()) {
    const turn = position * mostScripts + tries + 1;
    const again = replayOf(run, `replay-${position}-${tries}`, turn, testFor(run, script, holds));
    const { test, unique, attemptId } = again.input;
    const review = await attempt(again, suspect);
    shownAt?.modelCalls.push(...again.results.flatMap(({ modelCalls }) => modelCalls));
    const lastStep = again.results.findLastIndex(({ phase }) => phase === Phase.MAIN);
    const shown = review?.suspects.find(
      ({ kind, signature, stepIndex }) =>
        kind === suspect.kind && signature === suspect.signature && stepIndex === lastStep,
    );
    if (!review || !shown) continue;
    const { bug } = await run.activities.reportBug({
      suspect: { ...shown, byModel: suspect.byModel },
      reproduction: Reproduction.REPRODUCED,
      test,
      steps: again.results,
      unique,
      logs: review.logs,
      videoKey: review.videoKey,
      runId: run.input.runId,
      attemptId,
    });
    return bug;
  }
  return undefined;
}
