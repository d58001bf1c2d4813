// Runs a plan with the real agent, as its first run would go with no model. It saves no memory and reports no bug.
import { randomBytes } from 'node:crypto';
import { create } from '@bufbuild/protobuf';
import { type Host, runAlone, withheld } from '@qa-agent/agent';
import { type Backends, createActivities } from '@qa-agent/agent/activities';
import {
  AcquireResponseSchema,
  ActionKind,
  BundleSchema,
  type Draft,
  type Effect,
  ModelFaultKind,
  PlannerService,
  type StepResult,
  StepSchema,
  type Trial,
  Verdict,
} from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { putMessage } from '@qa-agent/storage/artifacts';
import type { MadeTest } from './make-test.ts';
import { changeDraft, detached, type StudioParts } from './parts.ts';

const longestTrialMs = 10 * 60_000;
const fault = { kind: ModelFaultKind.NOT_CONFIGURED, message: 'a trial asks none' };

export const isUnderWay = (trial: Trial | undefined): boolean =>
  trial !== undefined && !trial.verdict && Date.now() - trial.updatedAtMs < 3 * 60_000;

function effectsOf({ plan }: Draft, steps: StepResult[]): Record<number, Effect> {
  const pairs = (plan?.steps ?? []).flatMap(({ events }, at) =>
    events.map((position, order) => [position, steps[at]?.actions[order]?.effect] as const),
  );
  return Object.fromEntries(pairs.flatMap(([position, effect]) => (effect ? [[position, effect]] : [])));
}

function hostFor(parts: StudioParts, { memory }: MadeTest, signal: AbortSignal, report: Host['report']): Host {
  const { broker, artifacts, project } = parts;
  const planner = connectInProcess(PlannerService, { plan: async () => ({ fault }) });
  // A recording has no step that would reach the other services.
  const activities = createActivities({ broker, artifacts, planner } as Backends, () => ({ signal, project }));
  return {
    activities: {
      ...activities,
      acquire: async (request) =>
        create(AcquireResponseSchema, { leaseId: await parts.lend(request, { signal, project }) }),
      release: (leaseId) => broker.release({ leaseId }, detached(parts)).then(() => undefined),
      recall: async () => ({ memory, revision: '' }),
    },
    now: Date.now,
    report,
    isCancellation: () => signal.aborted,
    uninterrupted: (work) => work(),
  };
}

/** Keeps `draft.trial` up to date. An edit of the plan removes that, which stops it. */
export async function runTrial(parts: StudioParts, draft: Draft, made: MadeTest): Promise<void> {
  const id = draft.trial?.id ?? '';
  const stop = new AbortController();
  const limit = setTimeout(() => stop.abort(), longestTrialMs).unref();
  let writing: Promise<unknown> = Promise.resolve();
  const note = (news: Partial<Trial>): void => {
    const change = (stored: Draft): Draft => {
      if (stored.trial?.id === id) return { ...stored, trial: { ...stored.trial, ...news, updatedAtMs: Date.now() } };
      stop.abort();
      return stored;
    };
    writing = writing.then(() => changeDraft(parts, draft.id, change)).catch(() => stop.abort());
  };
  const ended: StepResult[] = [];
  const brief = (steps: StepResult[]): StepResult[] => steps.slice(1).map((step) => ({ ...step, actions: [] }));
  const host = hostFor(parts, made, stop.signal, ({ kind, step }) => {
    if (kind !== 'step-ended') return;
    ended.push(step);
    note({ steps: brief(ended) });
  });

  const { url, steps } = made.test;
  const open = create(StepSchema, {
    text: 'open',
    body: { case: 'action', value: { kind: ActionKind.OPEN, value: url } },
  });
  const test = { ...made.test, steps: [open, ...steps] };
  const unique = `u${randomBytes(4).toString('hex')}`;
  try {
    const uploads = create(BundleSchema, { files: draft.files });
    const bundleKey =
      Object.keys(made.files).length > 0 ? await putMessage(parts.artifacts, BundleSchema, uploads) : '';
    const input = { runId: id, attemptId: `trial/${id}`, unique, bundleKey, test, skills: {}, frozen: true };
    // A step's verdict can change after it has ended, once its writes are answered.
    const ruled = (await runAlone(input, host, [])).filter(({ verdict }) => verdict);
    const problem = ruled.find(({ verdict }) => verdict !== Verdict.PASSED);
    const effects = problem ? {} : effectsOf(draft, ruled.slice(1));
    const reason = problem?.reason || problem?.warnings.join('; ');
    const last = problem ?? ruled[test.steps.length - 1];
    if (!last) throw new Error('the trial ended before its last step');
    note({ verdict: last.verdict, reason: reason ?? '', steps: brief(ruled), effects });
  } catch (error) {
    note(withheld({ verdict: Verdict.VERDICT_UNSPECIFIED, reason: '' }, (error as Error).message));
  }
  clearTimeout(limit);
  await writing;
}
