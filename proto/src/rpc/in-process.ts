import { create, type DescMessage, type DescService, type Message, type MessageInitShape } from '@bufbuild/protobuf';
import type { CallContext, Client, Service } from './service.ts';

type Init = MessageInitShape<DescMessage>;
type Handlers = Record<string, (request: Message, context: CallContext) => Promise<Init>>;

/** Calls a service directly, filling in defaults as the wire would. */
export function connectInProcess<Desc extends DescService>(desc: Desc, service: Service<Desc>): Client<Desc> {
  const handlers = service as unknown as Handlers;
  const methods = desc.methods.map(({ localName, input, output }) => [
    localName,
    async (request: Init, context: CallContext): Promise<Message> => {
      context.signal.throwIfAborted();
      return create(output, await handlers[localName]?.(create(input, request), context));
    },
  ]);
  return Object.fromEntries(methods) as Client<Desc>;
}
