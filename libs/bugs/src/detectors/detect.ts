// Stage one of the error pipeline, as far as it needs no model.
import { create } from '@bufbuild/protobuf';
import { type DetectRequest, type RunTrace, RunTraceSchema, type Suspect, Verdict } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { display } from '@qa-agent/text/templates';
import { linkTrace, wrongTurns } from './action-history.ts';
import { brokenChecks, checkHash } from './broken-checks.ts';
import { CaseFile } from './case-file.ts';
import { crashes, errorPages, exceptions, failedRequests, noiseIn } from './errors.ts';
import { showsAgain } from './investigate.ts';
import { lastActionFaults } from './last-action.ts';
import { blankPage, changedLate, deadControls, isBlank } from './view-tree.ts';

async function traceOf(file: CaseFile): Promise<RunTrace> {
  const actions = file.actions.map(async (record) => ({
    key: file.keyOf(record),
    changed: record.effect?.changed || changedLate(file, record),
    appeared: file.general(display(record.effect?.appeared[0] ?? '')),
    ...(await linkTrace(file, record)),
  }));
  const checks = await Promise.all(file.steps.map((step) => checkHash(file, step)));
  return create(RunTraceSchema, { actions: await Promise.all(actions), noise: noiseIn(file), checks: checks.flat() });
}

/** Causes come before what they cause: an exception explains a blank page, and a dead control a missing event. */
async function behindProblem(file: CaseFile): Promise<Suspect[]> {
  const { problem } = file;
  // A step with no evidence of its own ended on a lost device, a model's fault or a budget, and not on the app.
  if (!problem || (problem.verdict !== Verdict.FAILED && !problem.observed)) return [];
  const screen = await file.tree(problem.screen);
  return [
    ...errorPages(file),
    ...failedRequests(file),
    ...exceptions(file, isBlank(file, screen)),
    ...blankPage(file, screen),
    ...deadControls(file),
  ];
}

export async function detect(
  artifacts: ArtifactStore,
  { attempt, sought }: DetectRequest,
): Promise<{ suspects: Suspect[]; trace?: RunTrace }> {
  const file = new CaseFile(attempt, artifacts);
  const suspects = [
    ...crashes(file),
    ...(await wrongTurns(file)),
    ...(await behindProblem(file)),
    ...(await brokenChecks(file)),
    ...(attempt?.outcome ? await lastActionFaults(attempt, artifacts) : []),
    ...(sought?.byModel ? await showsAgain(file, sought) : []),
  ];
  const hasPassed = file.steps.every(({ verdict }) => verdict === Verdict.PASSED);
  return { suspects, trace: hasPassed ? await traceOf(file) : undefined };
}
