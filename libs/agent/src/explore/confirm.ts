// The rest of the error pipeline for what an exploration found: a replay from a fresh state, and then a report.
import { type Bug, Phase, Reproduction, type ScreenRef, type Suspect } from '@qa-agent/proto';
import type { TestRun } from '../test-run.ts';
import type { Expedition } from './expedition.ts';
import type { Finding } from './findings.ts';
import { replayAlong } from './replay.ts';
import { surveyWith } from './walker.ts';

async function flawsAtEnd(
  expedition: Expedition,
  again: TestRun,
  screen: ScreenRef | undefined,
  stepIndex: number,
): Promise<Suspect[]> {
  const request = { leaseId: '', tested: screen && { screen, facts: [] }, heldMethods: [], openedAtMs: 0 };
  const { flaws = [] } = screen ? await surveyWith({ ...expedition, run: again }, request, undefined) : {};
  return flaws.map((flaw) => ({ ...flaw, stepIndex }));
}

/** Answers with nothing unless a replay shows it again. */
export async function confirm(
  expedition: Expedition,
  { suspect, scripts, shownAt }: Finding,
): Promise<Bug | undefined> {
  const { run } = expedition;
  for (const script of scripts) {
    const { again, review } = await replayAlong(expedition, script, suspect);
    const { test, unique, attemptId } = again.input;
    shownAt?.modelCalls.push(...again.results.flatMap(({ modelCalls }) => modelCalls));
    const lastStep = again.results.findLastIndex(({ phase }) => phase === Phase.MAIN);
    const suspects = suspect.screen ? await flawsAtEnd(expedition, again, review?.outcome, lastStep) : review?.suspects;
    const shown = suspects?.find(
      ({ kind, signature, stepIndex }) =>
        kind === suspect.kind && signature === suspect.signature && stepIndex === lastStep,
    );
    if (!review || !shown) continue;
    const { bug } = await run.activities.reportBug({
      suspect: { ...shown, byModel: suspect.byModel },
      reproduction: Reproduction.REPRODUCED,
      test: { ...test, teardown: script.start.test.teardown },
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
