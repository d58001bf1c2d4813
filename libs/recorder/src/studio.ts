import { create } from '@bufbuild/protobuf';
import { withheld } from '@qa-agent/agent';
import { type Draft, DraftSchema, DraftState, type StudioService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import { dropSecrets, finishAsUser, send, start, watch } from './live.ts';
import { findDraft, Refusal, type StudioParts } from './parts.ts';
import { approve, edit, tryOut, word } from './review.ts';
import { isUnderWay } from './trial.ts';

const mostListed = 50;

/** A lease's id is the key to its device. */
function shown(draft: Draft): { draft: Draft } {
  const { trial } = draft;
  const wasLeft = trial && !trial.verdict && !isUnderWay(trial);
  const ended = wasLeft ? withheld(trial, 'the trial was cut short') : trial;
  return { draft: { ...draft, leaseId: '', trial: ended } };
}

function listed({ id, state, url, target, recordedBy, createdAtMs, approvedBy, savedAs, plan }: Draft): Draft {
  const about = { id, state, url, target, recordedBy, createdAtMs, approvedBy, savedAs };
  return create(DraftSchema, { ...about, plan: { name: plan?.name } });
}

async function discard(parts: StudioParts, id: string): Promise<object> {
  const draft = await finishAsUser(parts, id);
  if (draft.state !== DraftState.DRAFT_APPROVED) await dropSecrets(parts, draft, () => false);
  await parts.drafts.remove(id);
  return {};
}

async function readScreenshot(parts: StudioParts, id: string, key: string): Promise<{ jpeg: Uint8Array }> {
  const { events, trial } = await findDraft(parts, id);
  const screens = [...events, ...(trial?.steps ?? [])].map(({ screen }) => screen?.screenshotKey);
  const jpeg = key && screens.includes(key) ? await parts.artifacts.get(key).catch(() => undefined) : undefined;
  if (!jpeg) throw new Refusal(404, 'the recording has no such screenshot, or it has expired');
  return { jpeg };
}

export function createStudio(parts: StudioParts): Service<typeof StudioService> {
  return {
    listDrafts: async () => ({
      drafts: (await parts.drafts.list(mostListed)).map(listed),
      targets: await parts.targets(),
    }),
    startDraft: (request, context) => start(parts, request, context).then(shown),
    getDraft: ({ id }) => findDraft(parts, id).then(shown),
    watchDraft: (request, context) => watch(parts, request, context),
    sendInput: (request) => send(parts, request),
    finishDraft: ({ id }) => finishAsUser(parts, id).then(shown),
    wordDraft: (request, context) => word(parts, request, context).then(shown),
    editDraft: (request) => edit(parts, request).then(shown),
    tryDraft: ({ id }) => tryOut(parts, id).then(shown),
    approveDraft: (request) => approve(parts, request).then(shown),
    discardDraft: ({ id }) => discard(parts, id),
    readScreenshot: ({ id, key }) => readScreenshot(parts, id, key),
  };
}
