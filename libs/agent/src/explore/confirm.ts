// The rest of the error pipeline for what an exploration found: a replay from a fresh state, and then a report.
import { type Bug, Phase, Reproduction, type ScreenRef, type Step, type Suspect } from '@qa-agent/proto';
import type { TestRun } from '../test-run.ts';
import { holdAsAccepted, hover } from './exact-step.ts';
import type { Expedition } from './expedition.ts';
import type { Finding } from './findings.ts';
import { type Ending, isRefused, metHolds, owesNothingToHolds, type Variations } from './held.ts';
import { replayAlong } from './replay.ts';
import type { Trail } from './start.ts';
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

type Replayed = Awaited<ReturnType<typeof replayAlong>>;

/** Nothing unless it got to its last step. */
function endingOf({ again, review }: Replayed, { steps }: Trail): Ending | undefined {
  const ran = again.results.filter(({ phase }) => phase === Phase.MAIN);
  const { effect } = ran[steps.length - 1]?.actions.at(-1) ?? {};
  if (!review?.logs || !effect) return undefined;
  return {
    logs: review.logs,
    heldSinceMs: ran[0]?.startedAtMs ?? 0,
    requested: effect.requested || effect.requestsUnseen,
  };
}

async function isOwnFault(
  expedition: Expedition,
  { suspect, last }: Finding,
  script: Trail,
  replayed: Replayed,
): Promise<boolean> {
  const shown = endingOf(replayed, script);
  const { heldMethods } = expedition.guide;
  const along = async (steps: Step[]): Promise<Ending | undefined> =>
    endingOf(await replayAlong(expedition, { ...script, steps }, suspect), { ...script, steps });
  const variations: Variations = {
    withoutLast: async () => last && along(script.steps.with(-1, hover(last))),
    withSavesAccepted: () => along([...heldMethods.filter(isRefused).map(holdAsAccepted), ...script.steps]),
  };
  return shown !== undefined && owesNothingToHolds(suspect, shown, heldMethods, variations);
}

/** Answers with no bug unless a replay shows it again, and with 'held' if the holds may be what made it show. */
export async function confirm(expedition: Expedition, finding: Finding): Promise<Bug | 'held' | undefined> {
  const [{ run }, { suspect, scripts, shownAt, isAfterHold }] = [expedition, finding];
  let isHeld = isAfterHold;
  for (const script of scripts) {
    const replayed = await replayAlong(expedition, script, suspect);
    const { again, review } = replayed;
    const { test, unique, attemptId } = again.input;
    shownAt?.modelCalls.push(...again.results.flatMap(({ modelCalls }) => modelCalls));
    const lastStep = again.results.findLastIndex(({ phase }) => phase === Phase.MAIN);
    const suspects = suspect.screen ? await flawsAtEnd(expedition, again, review?.outcome, lastStep) : review?.suspects;
    const shown = suspects?.find(
      ({ kind, signature, stepIndex }) =>
        kind === suspect.kind && signature === suspect.signature && stepIndex === lastStep,
    );
    if (!review || !shown) continue;
    const heldSinceMs = again.results.find(({ phase }) => phase === Phase.MAIN)?.startedAtMs ?? 0;
    const hasMet = review.logs && metHolds({ logs: review.logs, heldSinceMs }, expedition.guide.heldMethods);
    if ((isAfterHold || hasMet) && !(await isOwnFault(expedition, finding, script, replayed))) {
      isHeld = true;
      continue;
    }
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
  return isHeld ? 'held' : undefined;
}
