import { BugKind, ModelFaultKind, type ScreenRef, Verdict } from '@qa-agent/proto';
import type { TestRun } from '../test-run.ts';

const stepsTold = 4;

/** Many controls rightly do nothing, so the last step's is dead only if the reasoner says so and its defence fails. */
export async function whyNotDead(run: TestRun, hasModel: boolean, screen: ScreenRef): Promise<string | undefined> {
  const needsModel = 'only a model can say whether it should have done something';
  const last = run.results.at(-1);
  if (!hasModel || !last) return needsModel;
  const earlier = run.results.filter(({ verdict }) => verdict === Verdict.PASSED).slice(-stepsTold, -1);
  const observed = 'nothing changed on screen, and no request was made';
  const failed = { ...last, verdict: Verdict.FAILED, observed, screen, modelCalls: [] };
  const { suspect, dismissal, calls, fault } = await run.activities.investigate([...earlier, failed], run.input.unique);
  last.modelCalls.push(...calls);
  if (fault) return fault.kind === ModelFaultKind.NOT_CONFIGURED ? needsModel : fault.message;
  return suspect?.kind === BugKind.DEAD_CONTROL ? undefined : `the model finds no fault in that: ${dismissal}`;
}
