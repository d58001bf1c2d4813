// Finds out whether a check shows a refusal: its text must not come up in a replay where a mock lets the write succeed.
import { create } from '@bufbuild/protobuf';
import { MockSchema, WriteOutcome } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import { attempt, replayOf } from './bugs/attempt.ts';
import { isSamePlace } from './contracts/recall.ts';
import type { Entry, TestRun } from './test-run.ts';
import type { Question, Witness } from './verdict/doubts.ts';
import { sentBy } from './verdict/writes.ts';

// Long enough to see what the page shows before any answer.
const replyAfterMs = 700;

/** Leaves the question open if the replay cannot tell. */
export async function rehearse(run: TestRun, { id, step, refusal }: Question, turn: number): Promise<void> {
  const [cause, last] = [run.steps[step], run.steps[refusal?.witnesses.at(-1)?.step ?? -1]];
  if (!refusal || !cause || !last || run.input.test.noRerun) return;
  const [method, path = ''] = refusal.operation.split(' ');
  const again = replayOf(run, `rehearsal-${turn}`, turn + 1);
  const url = literal(path.replaceAll(run.input.unique, '*'));
  const mock = create(MockSchema, {
    method,
    url,
    status: 200,
    delayMs: replyAfterMs,
    body: '{}',
    json: true,
    headers: { 'content-type': 'application/json' },
  });
  again.rehearsal = { mock, from: cause.place, until: last.place };
  await attempt(again);
  const evidenceAt = (entry: Entry | undefined): Entry['evidence'] | undefined =>
    again.steps.find(({ place }) => entry && isSamePlace(place, entry.place))?.evidence;
  const wasMocked = evidenceAt(cause)
    ?.actions.flatMap(sentBy)
    .some(({ outcome }) => outcome === WriteOutcome.MOCKED);
  if (!wasMocked) return;

  /** Undefined if the replay cannot tell. */
  function staysAway({ step: at, result }: Witness): boolean | undefined {
    const facts = evidenceAt(run.steps[at])?.checks.flatMap((check) => check.facts) ?? [];
    const same = facts.filter(
      ({ expected }) => expected.replaceAll(again.input.unique, run.input.unique) === result.expected,
    );
    if (same.length === 0 || same.some(({ unclear }) => unclear)) return undefined;
    return same.every(({ holds, heldBeforeReply }) => !holds && !heldBeforeReply);
  }
  const shownBy = refusal.witnesses.find(staysAway)?.result.expected;
  if (shownBy === undefined && refusal.witnesses.some((witness) => staysAway(witness) === undefined)) return;
  run.evidence.answers[id] = {
    yes: shownBy !== undefined,
    why: 'which does not come up when the write succeeds',
    shownBy,
  };
}
