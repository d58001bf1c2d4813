// After a pass: its screens against the last pass's. What is found is confirmed and filed, and leaves the verdict alone.
import { create } from '@bufbuild/protobuf';
import {
  GroundKind,
  GroundSchema,
  ModelFaultKind,
  Phase,
  PhonePlatform,
  type Rect,
  Reproduction,
  type Suspect,
  type TestResult,
} from '@qa-agent/proto';
import type { Review } from '../activity-types.ts';
import { scriptOf } from '../contracts/place.ts';
import type { Look, LookRequest, Shot } from '../sight-types.ts';
import { messageOf } from '../steps/run-steps.ts';
import type { TestRun } from '../test-run.ts';
import { attempt, replayOf } from './attempt.ts';
import { filingWarnings } from './pursue.ts';

const mostShots = 200;
const screensPerCall = 3;
// The rest wait for the next run.
const mostCalls = 4;

function shotsOf({ steps, results }: TestRun): Shot[] {
  const shots: Shot[] = [];
  let pointer: Rect | undefined;
  for (const { result, place } of steps.filter(({ result }) => result.phase !== Phase.TEARDOWN)) {
    const add = (moment: unknown, ref: Shot['ref'] | undefined, actionId?: string): void => {
      if (!ref?.screenshotKey) return;
      const at = `${place.step} ${place.occurrence} ${moment}`;
      shots.push({ place: at, stepIndex: results.indexOf(result), actionId, ref, pointer });
    };
    let count = 0;
    for (const { id, action, before, bounds } of result.actions) {
      if (!action?.optional) add(count++, before, id);
      pointer = bounds ?? pointer;
    }
    add('check', result.check?.screen);
  }
  return shots.slice(0, mostShots);
}

function modeOf({ input: { test, frozen, accept }, results }: TestRun): LookRequest['mode'] {
  // Other rows bring other screens, and a baseline for each would be too much to commit.
  if ((test.row?.number ?? 1) > 1) return 'flaws';
  if (frozen) return 'compare';
  if (accept) return 'accept';
  return results.some(({ healing, learned }) => healing || learned) ? 'renew' : 'keep';
}

function lookAt(run: TestRun, mode: LookRequest['mode']): Promise<Look> {
  const { test, unique } = run.input;
  const { name: target = '', browser, mobile } = test.target ?? {};
  return run.activities.look({
    key: { test: test.name, target, variant: test.variant },
    file: test.location?.file ?? '',
    script: scriptOf(test),
    device: mobile ? PhonePlatform[mobile.platform].toLowerCase() : browser || 'chromium',
    ...{ unique, mode, shots: shotsOf(run) },
  });
}

function unjudged(open: Look['open']): string {
  const screens = open.length === 1 ? 'a screen looks' : `${open.length} screens look`;
  const example = open[0]?.change.differences[0];
  return `${screens} different (${example}), and no model is set to judge that; if it is meant, use \`run --accept\``;
}

/** Answers whether the reasoner said anything. */
async function ask(run: TestRun, { open }: Look, { warnings }: TestResult): Promise<boolean> {
  let hasAnswers = false;
  for (let at = 0; at < Math.min(open.length, screensPerCall * mostCalls); at += screensPerCall) {
    const asked = open.slice(at, at + screensPerCall);
    try {
      const { answers, calls, fault } = await run.activities.judgeChanges(asked.map(({ change }) => change));
      run.results[asked[0]?.stepIndex ?? 0]?.modelCalls.push(...calls);
      hasAnswers ||= answers.length > 0;
      if (fault?.kind === ModelFaultKind.NOT_CONFIGURED) {
        warnings.push(unjudged(open));
        break;
      }
      if (fault) throw new Error(fault.message);
    } catch (error) {
      if (run.host.isCancellation(error)) throw error;
      warnings.push(`a changed screen was not judged: ${messageOf(error)}`);
      break;
    }
  }
  return hasAnswers;
}

/** A replay from a fresh state, if the test allows one and it can be run. */
async function secondLook(
  run: TestRun,
  sought: Suspect,
): Promise<{ again: TestRun; review: Review; look: Look } | undefined> {
  if (run.input.test.noRerun) return undefined;
  const again = replayOf(run, 'second-look');
  try {
    const review = await attempt(again, { ...sought, byModel: false });
    run.results[sought.stepIndex]?.modelCalls.push(...again.results.flatMap(({ modelCalls }) => modelCalls));
    return review && { again, review, look: await lookAt(again, modeOf(run) === 'flaws' ? 'flaws' : 'compare') };
  } catch (error) {
    if (run.host.isCancellation(error)) throw error;
    return undefined;
  }
}

async function report(run: TestRun, suspects: Suspect[], result: TestResult): Promise<void> {
  const { test, runId, attemptId } = run.input;
  const second = suspects[0] && (await secondLook(run, suspects[0]));
  const placeOf = (of: TestRun, { screen }: Suspect): string | undefined =>
    shotsOf(of).find(({ ref }) => ref.treeKey === screen?.treeKey)?.place;
  for (const first of suspects) {
    const isSame = ({ signature }: { signature: string }): boolean => signature === first.signature;
    const shown = second?.look.suspects.find(isSame);
    const isReproduced = shown !== undefined || second?.look.open.some(isSame);
    // What a second look does not show was caught in passing, and is not even a suspicion.
    if (second && !isReproduced && shotsOf(second.again).some(({ place }) => place === placeOf(run, first))) continue;
    const showing = shown && second ? second.again : run;
    const { bug, confirmed } = await run.activities.reportBug({
      suspect: shown ?? first,
      reproduction: isReproduced ? Reproduction.REPRODUCED : Reproduction.NOT_REPLAYED,
      ...{ test, runId, attemptId, steps: showing.results, unique: showing.input.unique },
      ...(isReproduced && { logs: second?.review.logs, videoKey: second?.review.videoKey }),
    });
    if (!bug) continue;
    (confirmed ? result.bugs : result.suspicions).push(bug);
    const hindrance = test.noRerun ? 'the test has `rerun: false`' : 'a replay did not come to its screen';
    if (!confirmed) result.warnings.push(`"${bug.title}" is not confirmed as a bug, because ${hindrance}`);
    result.warnings.push(...filingWarnings(bug));
  }
}

export async function compareScreens(run: TestRun, result: TestResult): Promise<void> {
  if (run.input.test.target?.noVisual || run.host.guide || run.host.debugger) return;
  try {
    let look = await lookAt(run, modeOf(run));
    if (await ask(run, look, result)) look = await lookAt(run, modeOf(run));
    for (const { stepIndex, text } of look.accepted)
      run.results[stepIndex]?.grounds.push(create(GroundSchema, { kind: GroundKind.ACCEPTED, text }));
    result.memorySaved ||= look.accepted.length > 0;
    await report(run, look.suspects, result);
  } catch (error) {
    if (!run.host.isCancellation(error)) result.warnings.push(`the screens were not compared: ${messageOf(error)}`);
  }
}
