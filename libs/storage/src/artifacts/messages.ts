import { type DescMessage, fromJsonString, type MessageShape } from '@bufbuild/protobuf';
import { toStoredJson } from '@qa-agent/proto';
import type { ArtifactStore } from './store.ts';

export function putMessage<Desc extends DescMessage>(
  store: ArtifactStore,
  schema: Desc,
  message: MessageShape<Desc>,
): Promise<string> {
  return store.put(toStoredJson(schema, message), 'json');
}

export async function getMessage<Desc extends DescMessage>(
  store: ArtifactStore,
  schema: Desc,
  key: string,
): Promise<MessageShape<Desc>> {
  return fromJsonString(schema, (await store.get(key)).toString());
}
