// Decides what one fault shows about a test. A replay that does not pass proves nothing until the fault is known to be why.
import { Phase, Verdict } from '@qa-agent/proto';
import { containsWords } from '@qa-agent/screen';
import { type Fault, general, specific } from './fault.ts';
import type { Replay } from './replayer.ts';
import { screensFrom } from './survey.ts';

export type Finding =
  | { outcome: 'caught'; by: string }
  | { outcome: 'unnoticed' }
  /** The app did not show what was changed, so there was nothing to notice. */
  | { outcome: 'harmless' }
  | { outcome: 'undecided'; reason: string };

export interface Trial {
  finding: Finding;
  /** Why the test no longer passes with no fault, if it does not. */
  breakage?: string;
}

export const hasPassed = ({ result }: Replay): boolean => result.verdict === Verdict.PASSED;

const isUnpassed = (verdict: Verdict): boolean => verdict === Verdict.FAILED || verdict === Verdict.INCONCLUSIVE;

/** The first step that did not pass, or -1. A teardown that trips over a fault has checked nothing. */
const stopOf = ({ result }: Replay): number =>
  result.steps.findIndex(({ verdict, phase }) => phase !== Phase.TEARDOWN && isUnpassed(verdict));

/** The stop is the contract of the very action, or a check that names the very value. */
function isPlain({ kind, step, subjects }: Fault, replay: Replay): boolean {
  const at = stopOf(replay);
  const { expected = '' } = replay.result.steps[at] ?? {};
  if (kind === 'dead-control' || kind === 'refused-write') return at === step && expected !== '';
  return subjects.some((subject) => containsWords(expected, specific(subject, replay.unique)));
}

/** Undefined where the replay stopped after the fault was put in, which may or may not be why. */
async function atFirstSight(fault: Fault, replay: Replay): Promise<Finding | undefined> {
  const { struckAt, result, unique } = replay;
  const stop = stopOf(replay);
  const isUntidy = result.steps.some(({ phase, verdict }) => phase === Phase.TEARDOWN && isUnpassed(verdict));
  if (stop < 0 && !hasPassed(replay) && !isUntidy) return { outcome: 'undecided', reason: result.reason };
  if (stop >= 0 && (struckAt === undefined || stop < Math.min(struckAt, fault.step)))
    return { outcome: 'undecided', reason: `the test stopped before it: ${result.reason}` };
  if (struckAt === undefined) return { outcome: 'undecided', reason: 'the replay gave no occasion for it' };
  if (stop >= 0) return undefined;
  return { outcome: fault.shows?.(await screensFrom(replay, fault.step), unique) === false ? 'harmless' : 'unnoticed' };
}

/** Begins after a clean replay that passed, and ends with another, since a fault can leave the app's data changed. */
export async function tryFault(fault: Fault, replay: (fault?: Fault) => Promise<Replay>): Promise<Trial> {
  let earlierStop: number | undefined;
  for (;;) {
    const faulty = await replay(fault);
    const [sight, stop] = [await atFirstSight(fault, faulty), stopOf(faulty)];
    const control = await replay();
    // A test that stopped halfway may have left something that its next run clears away.
    const last = hasPassed(control) ? control : await replay();
    const breakage = hasPassed(last) ? undefined : last.result.reason;
    const undecided = (reason: string): Trial => ({ finding: { outcome: 'undecided', reason }, breakage });

    if (sight && earlierStop === undefined) return { finding: sight, breakage };
    if (sight || stop !== (earlierStop ?? stop))
      return undecided('two replays with it ended differently, so the test may be flaky');
    if (stopOf(control) === stop) return undecided(`the test stops there with no fault too: ${control.result.reason}`);
    if (isPlain(fault, faulty) || earlierStop !== undefined)
      return {
        finding: { outcome: 'caught', by: general(faulty.result.steps[stop]?.text ?? '', faulty.unique) },
        breakage,
      };
    if (breakage) return undecided(`the test stopped, and then did not pass with no fault either: ${breakage}`);
    earlierStop = stop;
  }
}
