// Stage one of the error pipeline, as far as it needs no model.
import { create } from '@bufbuild/protobuf';
import { type DetectRequest, type RunTrace, RunTraceSchema, type Suspect, Verdict } from '@qa-agent/proto';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { display } from '@qa-agent/text/templates';
import { linkTrace, wrongTurns } from './action-history.ts';
import { brokenChecks, checkHash } from './broken-checks.ts';
import { CaseFile } from './case-file.ts';
import { throwingEntries } from './entries.ts';
import { crashes, errorPages, exceptions, failedRequests, noiseIn } from './errors.ts';
import { showsAgain } from './investigate.ts';
import { lastActionFaults } from './last-action.ts';
import { rowChangers, unchangedList, unshownRows } from './lists.ts';
import { blankPage, changedLate, deadControls, isBlank } from './view-tree.ts';

async function traceOf(file: CaseFile): Promise<RunTrace> {
  const changers = await rowChangers(file);
  const actions = file.actions.map(async (record) => ({
    key: file.keyOf(record),
    changed: record.effect?.changed || changedLate(file, record),
    appeared: file.general(display(record.effect?.appeared[0] ?? '')),
    changedRows: changers.has(record),
    ...(await linkTrace(file, record)),
  }));
  const checks = await Promise.all(file.steps.map((step) => checkHash(file, step)));
  return create(RunTraceSchema, { actions: await Promise.all(actions), noise: noiseIn(file), checks: checks.flat() });
}

/** Causes come before what they cause: an exception explains a blank page, and a dead control a missing event. */
async function behindProblem(file: CaseFile): Promise<Suspect[]> {
  const { problem } = file;
  if (!problem) return [];
  // A step with no evidence of its own ended on a lost device, a model's fault or a budget, and not on the app.
  if (problem.verdict !== Verdict.FAILED && !problem.observed) return throwingEntries(file);
  const screen = await file.tree(problem.screen);
  return [
    ...errorPages(file),
    ...failedRequests(file),
    ...exceptions(file, isBlank(file, screen)),
    ...(await throwingEntries(file)),
    ...blankPage(file, screen),
    ...deadControls(file),
    ...(await unshownRows(file, screen)),
    ...(await unchangedList(file, screen)),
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
    ...(
      await Promise.all([sought, ...(sought?.beside ?? [])].map((one) => (one?.byModel ? showsAgain(file, one) : [])))
    ).flat(),
  ];
  const hasPassed = file.steps.every(({ verdict }) => verdict === Verdict.PASSED);
  return { suspects, trace: hasPassed ? await traceOf(file) : undefined };
}
