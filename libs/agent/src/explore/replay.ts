// A trail as a test of its own, which runs under the same holds as the exploration.
import { create } from '@bufbuild/protobuf';
import { LocationSchema, type Step } from '@qa-agent/proto';
import { replayOf } from '../bugs/attempt.ts';
import type { TestRun } from '../test-run.ts';
import { hold } from './exact-step.ts';
import type { Expedition } from './expedition.ts';
import { renamed, type Trail } from './start.ts';

/** A report finds a step's result by its place, which these have none of. */
function placed(steps: Step[], column: number): Step[] {
  return steps.map((step, at) => ({
    ...step,
    location: create(LocationSchema, { file: 'exploration', line: at + 1, column }),
  }));
}

export function replayAlong(expedition: Expedition, { start, depth, steps }: Trail): TestRun {
  const { run, guide, uniques } = expedition;
  const turn = ++expedition.turns;
  const again = replayOf(run, `replay-${turn}`, turn, {
    ...start.test,
    name: run.input.test.name,
    exploration: undefined,
    starts: [],
    setup: [...start.script.slice(0, depth), ...placed(guide.heldMethods.map(hold), 2)],
    // Steps that go on from within a test are about the data that it has just made.
    steps: placed(depth > start.entry ? renamed(steps, uniques, '${unique}') : steps, 1),
    checkLastAction: steps.at(-1)?.body.case === 'action',
  });
  for (const [skill, notebook] of start.notebooks) again.notebooks.set(skill, notebook);
  return again;
}
