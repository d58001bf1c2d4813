import { createHash, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { create, type DescMethod, type DescService, type Message } from '@bufbuild/protobuf';
import { type handleUnaryCall, Metadata, Server, ServerCredentials, type StatusObject, status } from '@grpc/grpc-js';
import { SpanKind } from '@opentelemetry/api';
import type { CallContext, Service } from '@qa-agent/proto/rpc';
import { HealthImplementation } from 'grpc-health-check';
import { inSpan, log, measure } from '../telemetry/index.ts';
import { callingProject } from './calling-project.ts';
import { definitionOf, errorNameKey, type Fields, messageLimit, projectKey, type Security } from './wire.ts';

type Handler = (request: Message, context: CallContext) => Promise<Fields>;

const longestMessage = 2000;
const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

function statusOf(thrown: unknown): StatusObject {
  const { name, message } = thrown instanceof Error ? thrown : new Error(String(thrown));
  const metadata = new Metadata();
  metadata.set(errorNameKey, name.replace(/\W/g, ''));
  // Through a Buffer, because half of a surrogate pair cannot be put in a header.
  const details = Buffer.from(message.slice(0, longestMessage)).toString();
  return { code: name === 'Unavailable' ? status.UNAVAILABLE : status.UNKNOWN, details, metadata };
}

/** Every method needs the service token. The standard health service does not. */
export class GrpcServer {
  readonly #server = new Server(messageLimit);
  readonly #health = new HealthImplementation({ '': 'SERVING' });
  readonly #security: Security;

  constructor(security: Security) {
    this.#security = security;
    this.#health.addToServer(this.#server);
  }

  add<Desc extends DescService>(desc: Desc, service: Service<Desc>): void {
    const handlers = service as unknown as Record<string, Handler>;
    for (const method of desc.methods) {
      const { path, requestDeserialize, responseSerialize } = definitionOf(method);
      const handler = handlers[method.localName];
      if (handler)
        this.#server.register(path, this.#handle(method, handler), responseSerialize, requestDeserialize, 'unary');
    }
    this.#health.setStatus(desc.typeName, 'SERVING');
  }

  /** Answers with the port. */
  listen(address: string): Promise<number> {
    const { tls } = this.#security;
    const credentials = tls
      ? ServerCredentials.createSsl(tls.ca, [{ cert_chain: tls.cert, private_key: tls.key }], true)
      : ServerCredentials.createInsecure();
    return promisify(this.#server.bindAsync).call(this.#server, address, credentials);
  }

  /** Takes no more calls, and waits for those in flight. */
  close(): Promise<void> {
    this.#health.setStatus('', 'NOT_SERVING');
    return promisify(this.#server.tryShutdown).call(this.#server);
  }

  #admits(metadata: Metadata): boolean {
    const given = digestOf(String(metadata.get('authorization')[0]));
    return this.#security.tokens.some((token) => timingSafeEqual(given, digestOf(`Bearer ${token}`)));
  }

  #handle(method: DescMethod, handler: Handler): handleUnaryCall<Message, Message> {
    const name = `${method.parent.name}/${method.name}`;
    return (call, reply) => {
      if (!this.#admits(call.metadata)) {
        reply({ code: status.UNAUTHENTICATED, details: 'the service token is missing or wrong' });
        return;
      }
      const [controller, startedAtMs] = [new AbortController(), Date.now()];
      let isAnswered = false;
      // This event also follows every answer.
      call.once('cancelled', () => isAnswered || controller.abort());
      const answer = (failure: StatusObject | null, response?: Fields): void => {
        isAnswered = true;
        measure('rpc.duration', Date.now() - startedAtMs, { method: name, status: status[failure?.code ?? status.OK] });
        reply(failure, create(method.output, response));
      };
      const span = { kind: SpanKind.SERVER, parent: call.metadata.get('traceparent')[0]?.toString() };
      void inSpan(name, span, async () => {
        try {
          const project = call.metadata.get(projectKey)[0]?.toString();
          answer(
            null,
            await callingProject.run(project, handler, call.request, { signal: controller.signal, project }),
          );
        } catch (error) {
          if (!controller.signal.aborted) log.warn({ method: name, error }, 'a call failed');
          answer(statusOf(error));
          throw error;
        }
      }).catch(() => undefined);
    };
  }
}
