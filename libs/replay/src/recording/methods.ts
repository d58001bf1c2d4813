import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageInitShape } from '@bufbuild/protobuf';
import type {
  BeginRecordingRequest,
  EndRecordingRequest,
  EndRecordingResponseSchema,
  RecordInputRequest,
  RecordInputResponseSchema,
  WatchRecordingRequest,
  WatchRecordingResponseSchema,
} from '@qa-agent/proto';
import type { Lease } from '../lease/lease.ts';
import { Declined } from './declined.ts';
import { RecordingSession } from './session.ts';

interface Held {
  session: RecordingSession;
  actedAtMs: number;
  seenAtMs: number;
  isOver: boolean;
}

const recordings = new WeakMap<Lease, Held>();
const longestWatchMs = 3000;
// A page moves most just after an input, and each look costs a screenshot.
const livelyMs = 3000;
const pausesMs = { lively: 150, calm: 700 };

function heldBy(lease: Lease): Held {
  const held = recordings.get(lease);
  if (!held) throw new Error('the lease has no recording');
  return held;
}

async function whyDeclined(session: RecordingSession, work: () => Promise<void>): Promise<string> {
  try {
    await work();
    return '';
  } catch (error) {
    if (error instanceof Declined) return session.redact(error.message);
    throw error;
  }
}

export async function beginRecording(
  lease: Lease,
  { url, secretNames }: BeginRecordingRequest,
): Promise<{ problem: string }> {
  const session = new RecordingSession(lease, secretNames);
  recordings.set(lease, { session, actedAtMs: Date.now(), seenAtMs: Date.now(), isOver: false });
  return { problem: await session.inTurn(() => whyDeclined(session, () => session.open(url))) };
}

export async function watchRecording(
  lease: Lease,
  { differingFrom }: WatchRecordingRequest,
  signal: AbortSignal,
): Promise<MessageInitShape<typeof WatchRecordingResponseSchema>> {
  const held = heldBy(lease);
  const idleMs = (): number => Date.now() - held.actedAtMs;
  held.seenAtMs = Date.now();
  for (const startedAtMs = Date.now(); Date.now() - startedAtMs < longestWatchMs; ) {
    if (differingFrom) await sleep(idleMs() < livelyMs ? pausesMs.lively : pausesMs.calm, undefined, { signal });
    const frame = await held.session.inTurn(async () => (held.isOver ? undefined : held.session.frame()));
    if (frame?.id !== differingFrom) return { frame, idleMs: idleMs() };
  }
  return { idleMs: idleMs() };
}

export function recordInput(
  lease: Lease,
  { input, takenSecretNames }: RecordInputRequest,
): Promise<MessageInitShape<typeof RecordInputResponseSchema>> {
  const held = heldBy(lease);
  const { session } = held;
  return session.inTurn(async () => {
    if (!input || held.isOver) return { notice: 'The recording has ended.' };
    const known = session.secrets.values.size;
    const notice = await whyDeclined(session, () => session.take(input, takenSecretNames));
    Object.assign(held, { actedAtMs: Date.now(), seenAtMs: Date.now() });
    return { notice, newSecret: [...session.secrets.values.keys()][known], frame: await session.frame() };
  });
}

export async function endRecording(
  lease: Lease,
  { unlessSeenWithinMs }: EndRecordingRequest,
): Promise<MessageInitShape<typeof EndRecordingResponseSchema>> {
  const held = heldBy(lease);
  const { session } = held;
  return session.inTurn(async () => {
    if (!held.isOver && Date.now() - held.seenAtMs < unlessSeenWithinMs) return { ended: false };
    held.isOver = true;
    return { ended: true, events: await session.stored(), hotspots: session.hotspots };
  });
}
