import { type DescMessage, type JsonWriteStringOptions, type MessageShape, toJsonString } from '@bufbuild/protobuf';

// JSON escapes a surrogate only if it stands alone.
const halves = /(\\\\)|\\ud[89a-f][\da-f]{2}/g;
const halvesAndNul = new RegExp(`${halves.source}|\\\\u0000`, 'g');

/** Text that was cut inside an emoji is written as it is, and the whole message then refused when it is read. */
export function mendJson(json: string, { withoutNul = false }: { withoutNul?: boolean } = {}): string {
  return json.replace(withoutNul ? halvesAndNul : halves, (_, slash) => slash ?? '\uFFFD');
}

export function toStoredJson<Desc extends DescMessage>(
  schema: Desc,
  message: MessageShape<Desc>,
  options?: Partial<JsonWriteStringOptions>,
): string {
  return mendJson(toJsonString(schema, message, options));
}
