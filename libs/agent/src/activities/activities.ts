import { Verdict } from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import type { Activities, Judgement, JudgementRequest } from '../index.ts';
import type { Backends } from './backends.ts';
import { checkEvents } from './bugs/events.ts';
import { proofread } from './bugs/proofread.ts';
import { review } from './bugs/review.ts';
import { runBusinessCheck } from './business-check.ts';
import { decide } from './decide.ts';
import { keepMap, recallMap } from './explore/kept-map.ts';
import { survey } from './explore/survey.ts';
import { judgeChanges, look } from './sight/look.ts';

const lateOutcomeMs = 3000;

/** A sentence that is false now may only be early, so it is judged once more if the screen goes on to change. */
async function judge(
  { broker, evaluator }: Backends,
  { leaseId, ...request }: JudgementRequest,
  context: CallContext,
): Promise<Judgement> {
  if (request.screen) return { response: await evaluator.judge(request, context), screen: request.screen };
  const { screen } = await broker.observe({ leaseId }, context);
  const response = await evaluator.judge({ ...request, screen }, context);
  if (response.verdict !== Verdict.FAILED) return { response, screen };
  const later = await broker.observe(
    { leaseId, differingFrom: screen?.fingerprint, timeoutMs: lateOutcomeMs },
    context,
  );
  if (later.screen?.fingerprint === screen?.fingerprint) return { response, screen };
  const again = await evaluator.judge({ ...request, screen: later.screen }, context);
  return { response: { ...again, calls: [...response.calls, ...again.calls] }, screen: later.screen };
}

/** `currentContext` gives the cancellation signal of the activity that is being called. */
export function createActivities(backends: Backends, currentContext: () => CallContext): Activities {
  const { broker, memory } = backends;
  return {
    acquire: (request) => broker.acquire(request, currentContext()),
    release: async (leaseId) => void (await broker.release({ leaseId }, currentContext())),
    perform: (request) => broker.perform(request, currentContext()),
    check: (request) => broker.check(request, currentContext()),
    settle: (leaseId, needlessFiles) => broker.settle({ leaseId, needlessFiles }, currentContext()),
    readValue: (request) => broker.readValue(request, currentContext()),
    sendRequest: (request) => broker.sendRequest(request, currentContext()),
    addMock: (request) => broker.addMock(request, currentContext()),
    awaitDownload: (request) => broker.awaitDownload(request, currentContext()),
    shareState: (request) => broker.shareState(request, currentContext()),
    adoptState: (request) => broker.adoptState(request, currentContext()),
    runBusinessCheck: (request) => runBusinessCheck(backends, request, currentContext()),
    decide: (request) => decide(backends, request, currentContext()),
    judge: (request) => judge(backends, request, currentContext()),
    compareMeanings: (request) => backends.evaluator.compareMeanings(request, currentContext()),
    checkEvents: (request) => checkEvents(backends, request, currentContext()),
    review: (request) => review(backends, request, currentContext()),
    investigate: (steps, unique, logs) =>
      backends.evaluator.investigate({ attempt: { steps, unique, logs } }, currentContext()),
    survey: (request) => survey(backends, request, currentContext()),
    recallMap: (name, target) => recallMap(backends, name, target),
    keepMap: (map, recalledAtMs) => keepMap(backends, map, recalledAtMs),
    scout: (request) => backends.evaluator.scout(request, currentContext()),
    look: (request) => look(backends, request),
    judgeChanges: (changes) => judgeChanges(backends, changes, currentContext()),
    proofread: (request) => proofread(backends, request),
    reportBug: (request) => backends.bugReporter.report(request, currentContext()),
    notePass: async ({ key, history }) => void (await backends.history.update(key, () => history)),
    recall: (key) => memory.load(key),
    remember: (learned, revision) => memory.save(learned, revision),

    async replay(path, proof): ReturnType<Activities['replay']> {
      const context = currentContext();
      const performed = await broker.perform(path, context);
      if (performed.miss || !proof) return { performed };
      const baseline = proof.baseline ?? performed.records.find(({ action }) => !action?.optional)?.before;
      return { performed, checked: await broker.check({ ...proof, baseline }, context) };
    },
  };
}
