// For a test whose last action has to work, and for each action of an exploration: no check follows to fail.

import {
  ActionKind,
  type ActionRecord,
  Affordance,
  type Attempt,
  BugKind,
  type Screen,
  type Suspect,
  Verdict,
} from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { CaseFile } from './case-file.ts';
import { errorPages, errorSignature, exceptions, failedRequests } from './errors.ts';
import { blankPage, controlOf, didNothing, isBlank } from './view-tree.ts';

const entries = [ActionKind.TYPE, ActionKind.SELECT];

function deadControl(file: CaseFile, action: ActionRecord, screen: Screen | undefined): Suspect[] {
  // An app that refuses a form may do no more than put the focus back into the field.
  const wasRefused = screen?.elements.some(
    ({ focused, accepts }) =>
      focused && accepts.some((one) => one === Affordance.EDITABLE || one === Affordance.SELECTABLE),
  );
  const stayed = file.problem?.screen?.fingerprint === action.after?.fingerprint && !screen?.pendingTimers;
  if (action.action?.kind !== ActionKind.TAP || !didNothing(file, action) || !stayed || wasRefused) return [];
  if (action.effect?.errors.length) return [];
  const [control, route] = [file.general(controlOf(action)), file.routeOf(action.before?.url)];
  return [
    file.suspect(action, {
      kind: BugKind.DEAD_CONTROL,
      signature: `${route} ${control}`,
      title: `The ${control} on ${route} does nothing`,
      observed: 'nothing changes, and no request is made',
      bounds: action.bounds,
    }),
  ];
}

/** Puts the usual detectors to the last action, as if its step had failed on a test's first run. */
export async function lastActionFaults(attempt: Attempt, artifacts: ArtifactStore): Promise<Suspect[]> {
  const stepIndex = attempt.steps.findLastIndex(({ actions }) => actions.length > 0);
  const [step, last] = [attempt.steps[stepIndex], attempt.steps[stepIndex]?.actions.at(-1)];
  if (!step || !last || attempt.steps.slice(stepIndex + 1).some(({ check }) => check)) return [];
  // Entering a value changes the field whatever the app does, so there it is idle if nothing else came up.
  const isQuiet = entries.includes(last.action?.kind ?? ActionKind.TAP) && !last.effect?.appeared.length;
  const action = { ...last, idle: last.idle || isQuiet };
  const [expected, observed] = [`${last.description} works`, 'the action comes to nothing'];
  const failed = { ...step, actions: [action], verdict: Verdict.FAILED, screen: attempt.outcome, expected, observed };
  const file = new CaseFile({ ...attempt, steps: [failed], lastPass: undefined }, artifacts);
  const screen = await file.tree(attempt.outcome);
  const { uncaughtErrors, recentErrors } = file.logs;
  const earlier = uncaughtErrors
    .slice(0, uncaughtErrors.length - recentErrors)
    .map((error) => errorSignature(file, error));
  const blank = !screen?.pendingTimers && isBlank(file, screen);
  if (blank && file.problem) file.problem.observed = 'the page is blank';
  const suspects = [
    ...errorPages(file),
    ...failedRequests(file),
    // An error that also came earlier has another cause than this action.
    ...exceptions(file, blank).filter(({ signature }) => !earlier.includes(signature)),
    ...(blank ? blankPage(file, screen) : []),
    ...deadControl(file, action, screen),
  ];
  return suspects.map((suspect) => ({ ...suspect, stepIndex }));
}
