import { type DescMessage, fromJsonString, type MessageShape, toJsonString } from '@bufbuild/protobuf';
import type { ArtifactStore } from './store.ts';

export function putMessage<Desc extends DescMessage>(
  store: ArtifactStore,
  schema: Desc,
  message: MessageShape<Desc>,
): Promise<string> {
  return store.put(toJsonString(schema, message), 'json');
}

export async function getMessage<Desc extends DescMessage>(
  store: ArtifactStore,
  schema: Desc,
  key: string,
): Promise<MessageShape<Desc>> {
  return fromJsonString(schema, (await store.get(key)).toString());
}
