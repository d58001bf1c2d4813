import { type Miss, MissReason, type ReadValueRequest } from '@qa-agent/proto';
import { contentOf, quote, selectedAround, valueFor } from '@qa-agent/screen';
import { display } from '@qa-agent/text/templates';
import { missOn } from '../act/perform-one.ts';
import { reach } from '../find/reach.ts';
import { soughtByRead } from '../language/sought.ts';
import type { Lease } from '../lease/lease.ts';
import { defaultTimeoutMs } from '../lease/poll.ts';

/** Reads a field's value, the text of an element with another name, or the text that follows a caption. */
export async function readValue(
  lease: Lease,
  request: ReadValueRequest,
  signal: AbortSignal,
): Promise<{ value?: string; miss?: Miss }> {
  if (!request.element) throw new Error('there is nothing to read');
  const { batchId, element } = request;
  lease.seek(() => soughtByRead(batchId, element));
  const wanted = { locator: request.element, purpose: 'read', passive: true } as const;
  const { screen, ...found } = await reach(lease, wanted, { timeoutMs: request.timeoutMs || defaultTimeoutMs, signal });
  if (found.index === undefined)
    return { miss: await missOn(lease, found.reason, found.message, request.element.label) };

  if (request.element.picking?.labelSelects)
    return { value: contentOf(screen, selectedAround(screen, found.index, display(request.element.label))) };
  const label = display(lease.asSeen(request.element.label));
  const value = valueFor(screen, found.index, label);
  if (value !== undefined) return { value };
  return { miss: await missOn(lease, MissReason.NOT_FOUND, `nothing follows ${quote(label)}`) };
}
