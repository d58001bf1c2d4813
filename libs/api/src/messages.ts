// Parts of a request or an answer that are protobuf messages travel in protobuf's JSON form.
import {
  create,
  type DescMessage,
  fromJson,
  type JsonObject,
  type MessageInitShape,
  type MessageShape,
  toJson,
} from '@bufbuild/protobuf';

declare const typeName: unique symbol;
/** The mark exists only for the compiler, and keeps one message's JSON from passing for another's. */
export type JsonOf<Desc extends DescMessage> = JsonObject & { [typeName]: MessageShape<Desc>['$typeName'] };

export function encode<Desc extends DescMessage>(schema: Desc, fields: MessageInitShape<Desc>): JsonOf<Desc> {
  const json: unknown = toJson(schema, create(schema, fields));
  return json as JsonOf<Desc>;
}

/** Ignores the fields that a later release has added. */
export function decode<Desc extends DescMessage>(schema: Desc, json: NoInfer<JsonOf<Desc>>): MessageShape<Desc> {
  return fromJson(schema, json, { ignoreUnknownFields: true });
}
