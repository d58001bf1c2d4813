// A draft from the end of its recording to its approval.
import { randomUUID } from 'node:crypto';
import { create } from '@bufbuild/protobuf';
import {
  type ApproveDraftRequest,
  type Draft,
  DraftState,
  type EditDraftRequest,
  ModelFaultKind,
  ModelFaultSchema,
  TrialSchema,
  type WordDraftRequest,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { isCheck, whyUnusable } from '@qa-agent/test-language/recording-plan';
import { dropSecrets } from './live.ts';
import { makeTest } from './make-test.ts';
import { changeDraft, findDraft, Refusal, type StudioParts } from './parts.ts';
import { isUnderWay, runTrial } from './trial.ts';

function inReview(draft: Draft, revision: number = draft.revision): Draft {
  if (draft.state !== DraftState.DRAFT_IN_REVIEW) throw new Refusal(409, 'the recording is not in review');
  if (draft.revision !== revision) throw new Refusal(409, 'the plan was changed meanwhile; look at it again');
  return draft;
}

export function edit(parts: StudioParts, { id, revision, plan }: EditDraftRequest): Promise<Draft> {
  return changeDraft(parts, id, (draft) => {
    const problem = plan ? whyUnusable(plan, inReview(draft, revision).events) : 'give the plan';
    if (problem) throw new Refusal(400, problem);
    return { ...draft, plan, revision: revision + 1, trial: undefined };
  });
}

/** With no answer from a model, the plan stays as it is. */
export async function word(
  parts: StudioParts,
  { id, revision }: WordDraftRequest,
  context: CallContext,
): Promise<Draft> {
  const { events } = inReview(await findDraft(parts, id), revision);
  if (events.every(isCheck)) return changeDraft(parts, id, (draft) => ({ ...draft, worded: true }));
  const { plan, calls, fault } = await parts.wording.proposePlan({ events }, context).catch((error: Error) => {
    if (error.name !== 'Unavailable') throw error;
    const unreachable = create(ModelFaultSchema, { kind: ModelFaultKind.UNAVAILABLE, message: error.message });
    return { plan: undefined, calls: [], fault: unreachable };
  });
  return changeDraft(parts, id, (draft) => {
    const asked = { ...draft, worded: true, fault, calls: [...draft.calls, ...calls] };
    // What a person did while the model was thinking is kept.
    if (!plan || draft.revision !== revision || draft.state !== DraftState.DRAFT_IN_REVIEW) return asked;
    const { secretNames = {}, unique = [] } = draft.plan ?? {};
    return { ...asked, plan: { ...plan, secretNames, unique }, revision: revision + 1, trial: undefined };
  });
}

export async function tryOut(parts: StudioParts, id: string): Promise<Draft> {
  const read = inReview(await findDraft(parts, id));
  // A secret gets its new name only on approval.
  const plan = structuredClone(read.plan);
  for (const [recorded] of await renamedSecrets(parts, read)) delete plan?.secretNames[recorded];
  const made = await makeTest(parts, { ...read, plan, trial: undefined });
  const draft = await changeDraft(parts, id, (stored) => {
    if (isUnderWay(inReview(stored, read.revision).trial)) throw new Refusal(409, 'it is being tried already');
    return { ...stored, trial: create(TrialSchema, { id: randomUUID(), updatedAtMs: Date.now() }) };
  });
  runTrial(parts, draft, made).catch(parts.onError);
  return draft;
}

/** Each recorded secret that the plan gives a new name, with that name. */
async function renamedSecrets({ secrets }: StudioParts, { plan, secretNames }: Draft): Promise<[string, string][]> {
  const chosen = Object.entries(plan?.secretNames ?? {});
  const known = chosen.length > 0 ? await secrets.names() : [];
  const renamed = chosen.filter(([recorded, name]) => secretNames.includes(recorded) && !known.includes(name));
  const twice = renamed.find(([, name], at) => renamed.findIndex(([, other]) => other === name) < at);
  if (twice) throw new Refusal(400, `two different secrets cannot both be named ${twice[1]}`);
  return renamed;
}

export async function approve(parts: StudioParts, { id, revision }: ApproveDraftRequest): Promise<Draft> {
  const draft = await findDraft(parts, id);
  // The answer was lost, and they ask again.
  if (draft.savedAs && draft.revision === revision && draft.approvedBy === parts.user) return draft;
  const { source, test, memory, files } = await makeTest(parts, inReview(draft, revision), parts.testFolder);
  const renamed = (await renamedSecrets(parts, draft)).filter(([, name]) => test.secretNames.includes(name));
  async function save(): Promise<string> {
    for (const [recorded, name] of renamed) await parts.secrets.copy(recorded, name);
    return parts.saveTest(test.name, source, files);
  }
  // Claimed first, so that the plan that is saved is the one that the approver saw, and is saved once.
  const approval = { state: DraftState.DRAFT_APPROVED, approvedBy: parts.user };
  await changeDraft(parts, id, (stored) => ({ ...inReview(stored, revision), ...approval }));
  const savedAs = await save().catch(async (error: unknown) => {
    await changeDraft(parts, id, (stored) => ({ ...stored, state: DraftState.DRAFT_IN_REVIEW, approvedBy: '' }));
    for (const [, name] of renamed) await parts.secrets.remove(name);
    throw error;
  });
  const saved = await changeDraft(parts, id, (stored) => ({ ...stored, savedAs }));
  // Any memory under this name was left by a test that is gone. A run that has just learned the new one is welcome.
  if (memory.key) await parts.memory.save(memory, (await parts.memory.load(memory.key)).revision);
  await dropSecrets(parts, draft, (name) => test.secretNames.includes(name));
  return saved;
}
