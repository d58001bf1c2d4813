import { create } from '@bufbuild/protobuf';
import type { Backends } from '@qa-agent/agent/activities';
import { ActionKind, type ScreenRef, Source, type Target, TargetSchema } from '@qa-agent/proto';
import { targetDefaults } from '@qa-agent/test-language';
import { literal } from '@qa-agent/text/templates';

/** Opens a page on a fresh device, and stores it as a model would get it. */
export async function visit(
  { broker }: Backends,
  url: string,
  like: Target | undefined,
  signal: AbortSignal,
): Promise<ScreenRef> {
  const target = create(TargetSchema, { ...(like ?? targetDefaults), url });
  const { leaseId } = await broker.acquire({ attemptId: url, target }, { signal });
  try {
    const actions = [{ action: { kind: ActionKind.OPEN, value: literal(url) } }];
    const { miss } = await broker.perform({ leaseId, batchId: 'open', source: Source.EXACT, actions }, { signal });
    const { screen } = await broker.observe({ leaseId }, { signal });
    if (miss || !screen) throw new Error(miss?.message);
    return screen;
  } finally {
    await broker.release({ leaseId }, { signal: new AbortController().signal });
  }
}
