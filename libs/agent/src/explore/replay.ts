// A trail as a test of its own, which runs under the same holds as the exploration.
import { create } from '@bufbuild/protobuf';
import { LocationSchema, type Step, type Suspect } from '@qa-agent/proto';
import type { Review } from '../activity-types.ts';
import { attempt, replayOf } from '../bugs/attempt.ts';
import type { TestRun } from '../test-run.ts';
import { hold } from './exact-step.ts';
import type { Expedition } from './expedition.ts';
import { needsOtherDevice, tearDownElsewhere } from './session.ts';
import { makesItsData, renamed, type Trail } from './start.ts';

/** A report finds a step's result by its place, which these have none of. */
function placed(steps: Step[], column: number): Step[] {
  return steps.map((step, at) => ({
    ...step,
    location: create(LocationSchema, { file: 'exploration', line: at + 1, column }),
  }));
}

/** With `sought`, it is to show that again. */
export async function replayAlong(
  expedition: Expedition,
  trail: Trail,
  sought?: Suspect,
): Promise<{ again: TestRun; review: Review | undefined }> {
  const [{ run, guide, uniques }, { start, depth, steps }] = [expedition, trail];
  const endsElsewhere = guide.heldMethods.length > 0 && needsOtherDevice(start);
  const turn = ++expedition.turns;
  const again = replayOf(run, `replay-${turn}`, turn, {
    ...start.test,
    name: run.input.test.name,
    exploration: undefined,
    starts: [],
    setup: [...start.script.slice(0, depth), ...placed(guide.heldMethods.map(hold), 2)],
    steps: placed(makesItsData(trail) ? renamed(steps, uniques, '${unique}') : steps, 1),
    teardown: endsElsewhere ? [] : start.test.teardown,
    checkLastAction: steps.at(-1)?.body.case === 'action',
  });
  for (const [skill, notebook] of start.notebooks) again.notebooks.set(skill, notebook);
  try {
    return { again, review: await attempt(again, sought) };
  } finally {
    // A sign-in alone has made nothing to remove.
    const hasMade = makesItsData(trail) || start.test.setup.length > 0;
    const variables = again.steps.at(-1)?.variables;
    if (endsElsewhere && hasMade && variables) await tearDownElsewhere(expedition, start, variables);
  }
}
