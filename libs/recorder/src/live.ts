// A draft while it has a device.
import { randomBytes } from 'node:crypto';
import { create, type MessageInitShape } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Draft,
  DraftSchema,
  DraftState,
  type RecorderInput_Act,
  type SendInputRequest,
  type SendInputResponseSchema,
  type StartDraftRequest,
  type WatchDraftRequest,
  type WatchDraftResponseSchema,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { exactPlan, mostUploadBytes, uploadPath } from '@qa-agent/test-language/recording-plan';
import { literal } from '@qa-agent/text/templates';
import { changeDraft, detached, findDraft, Refusal, type StudioParts } from './parts.ts';
import { startingSource } from './test-source.ts';

const mostAtOnce = 3;
const mostSearched = 200;
const mostFiles = 20;
const longestIdleMs = 15 * 60_000;
// Well inside the life of a lease that nobody renews.
const longestUnwatchedMs = 45_000;
const unwatched = new Map<string, NodeJS.Timeout>();

const isDeviceGone = (error: unknown): boolean => ['DeviceLost', 'DeviceReclaimed'].includes((error as Error).name);

async function release(parts: StudioParts, leaseId: string): Promise<void> {
  // A lease that cannot be released has lost its device already.
  await parts.broker.release({ leaseId }, detached(parts)).catch(() => undefined);
}

/** Removes the recorded secrets that are not among `needed`, such as a mistyped password, unless others use them. */
export async function dropSecrets(parts: StudioParts, draft: Draft, needed: (name: string) => boolean): Promise<void> {
  const unneeded = draft.secretNames.filter((name) => !needed(name));
  const others = unneeded.length > 0 ? await parts.drafts.list(mostSearched) : [];
  const chosen = others
    .filter(({ id, state }) => id !== draft.id && state === DraftState.DRAFT_IN_REVIEW)
    .flatMap(({ plan, secretNames }) => [...secretNames, ...Object.values(plan?.secretNames ?? {})]);
  for (const name of unneeded)
    if (!chosen.includes(name) && !(await parts.secrets.isInUse?.(name))) await parts.secrets.remove(name);
}

export async function finish(parts: StudioParts, id: string, unlessSeenWithinMs = 0): Promise<Draft> {
  clearTimeout(unwatched.get(id));
  unwatched.delete(id);
  const draft = await findDraft(parts, id);
  if (draft.state !== DraftState.DRAFT_RECORDING) return draft;
  const { leaseId } = draft;
  const recorded = await parts.broker.endRecording({ leaseId, unlessSeenWithinMs }, detached(parts)).catch((error) => {
    if (!isDeviceGone(error)) throw error;
  });
  if (recorded && !recorded.ended) return draft;
  const { events = [], hotspots = [] } = recorded ?? {};
  const isUsed = (name: string): boolean => JSON.stringify(events).includes(`{secret.${name}}`);
  let before: Draft | undefined;
  const finished = await changeDraft(parts, id, (stored) => {
    if (stored.state !== DraftState.DRAFT_RECORDING) return stored;
    before = stored;
    const state = recorded ? DraftState.DRAFT_IN_REVIEW : DraftState.DRAFT_LOST;
    const plan = exactPlan(`Recording ${id.slice(0, 6)}`, events);
    return { ...stored, state, leaseId: '', events, hotspots, plan, secretNames: stored.secretNames.filter(isUsed) };
  });
  await release(parts, leaseId);
  if (before) await dropSecrets(parts, before, isUsed);
  return finished;
}

/** Someone else's recording can be ended only once they have left it. */
export async function finishAsUser(parts: StudioParts, id: string): Promise<Draft> {
  const { recordedBy } = await findDraft(parts, id);
  const draft = await finish(parts, id, recordedBy === parts.user ? 0 : longestUnwatchedMs);
  if (draft.state !== DraftState.DRAFT_RECORDING) return draft;
  finishOnceUnwatched(parts, id);
  throw new Refusal(403, `${recordedBy} is still recording this`);
}

/** If its page is closed, a recording is finished before its lease lapses, and so waits for review. */
function finishOnceUnwatched(parts: StudioParts, id: string): void {
  if (!parts.leasesLapse) return;
  clearTimeout(unwatched.get(id));
  const end = (): void => void finish(parts, id, longestUnwatchedMs - 5000).catch(parts.onError);
  unwatched.set(id, setTimeout(end, longestUnwatchedMs).unref());
}

export async function start(parts: StudioParts, request: StartDraftRequest, context: CallContext): Promise<Draft> {
  const [url, { target }] = [literal(request.url.trim()), request];
  if (!url && !target) throw new Refusal(400, 'give the address of the app, or choose a target');
  if (URL.canParse(url) && new URL(url).password)
    throw new Refusal(400, 'the address holds a password; put it in a header of a target, as a secret');
  const own = (await parts.drafts.list(100)).filter(
    ({ state, recordedBy }) => state === DraftState.DRAFT_RECORDING && recordedBy === parts.user,
  );
  if (own.length >= mostAtOnce) throw new Refusal(429, `you have ${mostAtOnce} recordings under way; finish one first`);

  const test = await parts.compile(startingSource({ url, target }));
  const id = randomBytes(8).toString('hex');
  const { secretNames } = test;
  const leaseId = await parts.lend({ attemptId: `recording/${id}`, target: test.target, secretNames }, context);
  try {
    const { problem } = await parts.broker.beginRecording({ leaseId, url: test.url, secretNames }, context);
    if (problem) throw new Refusal(400, `${problem} Is the app running there?`);
    const about = { onPhone: test.target?.mobile !== undefined, recordedBy: parts.user, createdAtMs: Date.now() };
    const draft = create(DraftSchema, { id, state: DraftState.DRAFT_RECORDING, url, target, leaseId, ...about });
    await parts.drafts.add(draft);
    finishOnceUnwatched(parts, id);
    return draft;
  } catch (error) {
    await release(parts, leaseId);
    throw error;
  }
}

/** Undefined once the recording is over. Its device is signed in as one person, so nobody else may use it. */
async function withDevice<Result>(
  parts: StudioParts,
  id: string,
  work: (leaseId: string) => Promise<Result>,
): Promise<Result | undefined> {
  const { state, leaseId, recordedBy } = await findDraft(parts, id);
  if (state !== DraftState.DRAFT_RECORDING) return undefined;
  if (recordedBy !== parts.user) throw new Refusal(403, `${recordedBy} is recording this`);
  finishOnceUnwatched(parts, id);
  try {
    return await work(leaseId);
  } catch (error) {
    if (!isDeviceGone(error)) throw error;
    await finish(parts, id);
    return undefined;
  }
}

export async function watch(
  parts: StudioParts,
  { id, differingFrom }: WatchDraftRequest,
  context: CallContext,
): Promise<MessageInitShape<typeof WatchDraftResponseSchema>> {
  const seen = await withDevice(parts, id, (leaseId) =>
    parts.broker.watchRecording({ leaseId, differingFrom }, context),
  );
  if (seen && seen.idleMs < longestIdleMs) return { frame: seen.frame };
  await finish(parts, id);
  return { ended: true };
}

/** Stores an upload's files with the draft, and gives them the paths that the test will know them by. */
async function keepFiles(parts: StudioParts, id: string, act: RecorderInput_Act): Promise<void> {
  const given = Object.entries(act.files);
  if (given.reduce((sum, [, { length }]) => sum + length, 0) > mostUploadBytes)
    throw new Refusal(400, 'the files of one upload may have 2 MB together');
  act.files = Object.fromEntries(given.map(([name, content]) => [uploadPath(name, content), content]));
  if (Object.keys({ ...(await findDraft(parts, id)).files, ...act.files }).length > mostFiles)
    throw new Refusal(400, `a recording may upload ${mostFiles} files`);
  const keys: Record<string, string> = {};
  for (const [path, content] of Object.entries(act.files)) keys[path] = await parts.artifacts.put(content, 'bin');
  await changeDraft(parts, id, (draft) => ({ ...draft, files: { ...draft.files, ...keys } }));
}

export async function send(
  parts: StudioParts,
  { id, input }: SendInputRequest,
): Promise<MessageInitShape<typeof SendInputResponseSchema>> {
  const act = input?.what.case === 'act' ? input.what.value : undefined;
  const typed = act?.kind === ActionKind.TYPE ? act : undefined;
  const answer = await withDevice(parts, id, async (leaseId) => {
    if (act?.kind === ActionKind.UPLOAD) await keepFiles(parts, id, act);
    const takenSecretNames = typed ? await parts.secrets.names(typed.value) : [];
    return parts.broker.recordInput({ leaseId, input, takenSecretNames }, detached(parts));
  });
  if (!answer) return { notice: 'The recording has ended.' };
  const { frame, notice, newSecret } = answer;
  if (!typed || !newSecret) return { frame, notice };
  await changeDraft(parts, id, (draft) => ({ ...draft, secretNames: [...draft.secretNames, newSecret] }));
  await parts.secrets.put(newSecret, typed.value);
  return { frame, notice };
}
