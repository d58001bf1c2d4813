// Finds out whether a check shows a refusal: its text must not come up in a replay where a mock lets the write succeed.
import { create } from '@bufbuild/protobuf';
import { MockSchema, WriteOutcome } from '@qa-agent/proto';
import { literal } from '@qa-agent/text/templates';
import { attempt, replayOf } from './bugs/attempt.ts';
import { isSamePlace } from './contracts/recall.ts';
import type { TestRun } from './test-run.ts';
import type { Question } from './verdict/doubts.ts';
import { sentBy } from './verdict/writes.ts';

// Long enough to see what the page shows before any answer.
const replyAfterMs = 700;

/** Leaves the question open if the replay cannot tell. */
export async function rehearse(run: TestRun, { id, step, refusal }: Question, turn: number): Promise<void> {
  const [cause, witness] = [run.steps[step], refusal && run.steps[refusal.witness.step]];
  if (!refusal || !cause || !witness || run.input.test.noRerun) return;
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
  again.rehearsal = { mock, from: cause.place, until: witness.place };
  await attempt(again);
  const evidenceAt = ({ place }: typeof cause): (typeof cause)['evidence'] | undefined =>
    again.steps.find((entry) => isSamePlace(entry.place, place))?.evidence;
  const wasMocked = evidenceAt(cause)
    ?.actions.flatMap(sentBy)
    .some(({ outcome }) => outcome === WriteOutcome.MOCKED);
  const facts = evidenceAt(witness)?.checks.flatMap((check) => check.facts) ?? [];
  const same = facts.filter(
    ({ expected }) => expected.replaceAll(again.input.unique, run.input.unique) === refusal.witness.result.expected,
  );
  if (!wasMocked || same.length === 0 || same.some(({ unclear }) => unclear)) return;
  run.evidence.answers[id] = {
    yes: same.every(({ holds, heldBeforeReply }) => !holds && !heldBeforeReply),
    why: 'which does not come up when the write succeeds',
  };
}
