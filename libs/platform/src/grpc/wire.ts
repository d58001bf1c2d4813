import { type DescMethod, fromBinary, type Message, toBinary } from '@bufbuild/protobuf';
import type { MethodDefinition } from '@grpc/grpc-js';

export interface Security {
  /** A client sends the first, and a server accepts any, so that a token can be replaced without a pause. */
  tokens: string[];
  /** Mutual TLS, as PEM. */
  tls?: { ca: Buffer; cert: Buffer; key: Buffer };
}

/** Carries an error's name, such as DeviceLost, which says more than a status code does. */
export const errorNameKey = 'qa-error-name';

/** All the steps of a long test go to the evaluator in one message, which the usual 4 MB would not hold. */
export const messageLimit = { 'grpc.max_receive_message_length': 64 * 2 ** 20 };

export const projectKey = 'qa-project';

export function definitionOf({ parent, name, input, output }: DescMethod): MethodDefinition<Message, Message> {
  return {
    path: `/${parent.typeName}/${name}`,
    requestStream: false,
    responseStream: false,
    requestSerialize: (message) => Buffer.from(toBinary(input, message)),
    requestDeserialize: (bytes) => fromBinary(input, bytes),
    responseSerialize: (message) => Buffer.from(toBinary(output, message)),
    // A later release's fields would be kept as bytes, which do not survive a workflow's JSON.
    responseDeserialize: (bytes) => fromBinary(output, bytes, { readUnknownFields: false }),
  };
}

/** A message that may leave out what has its default. */
export type Fields = Record<string, unknown>;
