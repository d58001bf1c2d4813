// Temporal refuses a payload over 2 MB, and its worker then offers the same one for ever.
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { DataConverter } from '@temporalio/worker';

type PayloadCodec = NonNullable<DataConverter['payloadCodecs']>[number];
type Payload = Parameters<PayloadCodec['encode']>[0][number];

// A history may hold 50 MB in all.
const mostInlineBytes = 128 * 1024;
const keyField = 'qa-agent-stored-as';

/** A history gets only the key of a large payload. */
export function storingLargePayloads(store: ArtifactStore): PayloadCodec {
  async function encode(payload: Payload): Promise<Payload> {
    if (!payload.data || payload.data.length <= mostInlineBytes) return payload;
    return { metadata: { ...payload.metadata, [keyField]: Buffer.from(await store.put(payload.data, 'bin')) } };
  }
  async function decode(payload: Payload): Promise<Payload> {
    const { [keyField]: key, ...metadata } = payload.metadata ?? {};
    return key ? { metadata, data: await store.get(Buffer.from(key).toString()) } : payload;
  }
  return {
    encode: (payloads) => Promise.all(payloads.map(encode)),
    decode: (payloads) => Promise.all(payloads.map(decode)),
  };
}
