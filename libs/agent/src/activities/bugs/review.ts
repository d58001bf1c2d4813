// Compares an attempt with the test's passing runs, while its device is still held.

import { setTimeout as sleep } from 'node:timers/promises';
import { create, equals } from '@bufbuild/protobuf';
import {
  BundleSchema,
  type EventHistory,
  type FindChangesResponse,
  LogsSchema,
  RunHistorySchema,
  Verdict,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { textsSought } from '@qa-agent/screen/fact-texts';
import { getMessage, putMessage } from '@qa-agent/storage/artifacts';
import { historyKeyOf, recordVersion } from '@qa-agent/storage/records';
import { hashOfJson } from '@qa-agent/text/digest';
import { display } from '@qa-agent/text/templates';
import type { Review, ReviewRequest } from '../../index.ts';
import type { Backends } from '../backends.ts';
import { eventsOf, pollMs } from './events.ts';

const lateEventMs = 3000;
// The comparison only warns, so a flood of the project's own events must not keep its tests on everyone's devices.
const backlogPatienceMs = 500;

const hashOf = (parts: unknown[]): string => hashOfJson(parts, 24);

/** Undefined where the events cannot all be seen. */
async function compareEvents(
  backends: Backends,
  { leaseId, unique, test }: ReviewRequest,
  history: EventHistory | undefined,
  context: CallContext,
): Promise<FindChangesResponse | undefined> {
  const origin = { leaseId, unique, fromNats: test.target?.events?.nats ?? false };
  for (const endsAtMs = Date.now() + lateEventMs; ; await sleep(pollMs, undefined, context)) {
    const isLate = Date.now() >= endsAtMs;
    const { events, incomplete } = await eventsOf(backends, origin, context, backlogPatienceMs);
    if (incomplete && (isLate || !history || origin.fromNats)) return undefined;
    const compared = await backends.tracking.findChanges({ history, events }, context);
    if (!incomplete && (isLate || compared.changes.every(({ kind }) => kind !== 'missing'))) return compared;
  }
}

export async function review(backends: Backends, request: ReviewRequest, context: CallContext): Promise<Review> {
  const { leaseId, unique, test, steps, bundleKey, checkModules, sought } = request;
  const key = historyKeyOf(test);
  const hasPassed = steps.every(({ verdict }) => verdict === Verdict.PASSED);
  const { screen: outcome } =
    test.checkLastAction && hasPassed ? await backends.broker.observe({ leaseId }, context) : {};
  const missingTexts = steps
    .flatMap(({ check }) => check?.facts ?? [])
    .flatMap(({ fact, holds, unclear }) => (fact && !holds && !unclear ? textsSought(fact).map(display) : []));
  const [known, { logs, videoKey }] = await Promise.all([
    backends.history.get(key),
    backends.broker.readLogs(
      { leaseId, endVideo: sought !== undefined, countsRows: !hasPassed, missingTexts },
      context,
    ),
  ]);
  const bundle = checkModules.length > 0 ? await getMessage(backends.artifacts, BundleSchema, bundleKey) : undefined;
  const checkCode = checkModules.map((name) => bundle?.files[name]).join();
  const attempt = { checkCode, steps, unique, logs, lastPass: request.accept ? undefined : known?.lastPass, outcome };
  const { suspects, trace } = await backends.evaluator.detect({ attempt, sought }, context);
  if (sought || suspects.length > 0 || !hasPassed) {
    const logsKey = logs && !sought ? await putMessage(backends.artifacts, LogsSchema, logs) : undefined;
    return { suspects, logs, logsKey, videoKey, outcome, trackingChanges: [] };
  }

  // Other steps send other events, and a skill that was skipped for its shared state sends none.
  const script = hashOf([
    test.url,
    test.variables,
    [...test.setup, ...test.steps].map(({ text }) => text),
    steps.length,
  ]);
  const earlier = known?.script === script ? known.events : undefined;
  const compared = await compareEvents(backends, request, earlier, context);
  const history = create(RunHistorySchema, {
    version: recordVersion,
    lastPass: trace,
    script,
    events: compared?.history ?? earlier,
  });
  const note = known && equals(RunHistorySchema, known, history) ? undefined : { key, history };
  return { suspects, trackingChanges: compared?.changes ?? [], note };
}
