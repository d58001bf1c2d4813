import { type DescMessage, fromJsonString, type JsonValue, type Message, toJson } from '@bufbuild/protobuf';
import { StudioService } from '@qa-agent/proto';
import { type CallContext, connectInProcess, type Service } from '@qa-agent/proto/rpc';
import { Refusal } from './parts.ts';

type Methods = Record<string, (request: Message, context: CallContext) => Promise<Message>>;

function read(schema: DescMessage, body: string): Message {
  try {
    return fromJsonString(schema, body);
  } catch {
    // The parser's own message would quote the body, which may hold a password.
    throw new Refusal(400, `the body must be ${schema.typeName}, in protobuf's JSON form`);
  }
}

/** Answers an HTTP request for one of the studio's methods. */
export async function callStudio(
  studio: Service<typeof StudioService>,
  name: string,
  body: string,
  context: CallContext,
): Promise<JsonValue> {
  const method = StudioService.methods.find(({ localName }) => localName === name);
  const call = method && (connectInProcess(StudioService, studio) as unknown as Methods)[name];
  if (!method || !call) throw new Refusal(404, 'the recorder has no such method');
  return toJson(method.output, await call(read(method.input, body), context));
}
