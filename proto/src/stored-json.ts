import { type DescMessage, type JsonWriteStringOptions, type MessageShape, toJsonString } from '@bufbuild/protobuf';

/** Text that was cut inside an emoji would be written as it is, and the whole message then refused when it is read. */
export function toStoredJson<Desc extends DescMessage>(
  schema: Desc,
  message: MessageShape<Desc>,
  options?: Partial<JsonWriteStringOptions>,
): string {
  // JSON escapes a surrogate only if it stands alone.
  return toJsonString(schema, message, options).replace(
    /(\\\\)|\\ud[89a-f][\da-f]{2}/g,
    (_, slash) => slash ?? '\uFFFD',
  );
}
