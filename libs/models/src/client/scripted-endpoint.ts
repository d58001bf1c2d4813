import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import * as z from 'zod';

export interface ScriptedRequest {
  model: string;
  system: string;
  /** The text of every message but the system's, a part to a line. */
  text: string;
  images: Buffer[];
  body: unknown;
  headers: IncomingHttpHeaders;
  query: Record<string, string>;
}

export interface RawReply {
  status?: number;
  headers?: Record<string, string>;
  /** Sent in place of a chat completion: a string as it is, anything else as JSON. */
  body?: unknown;
  content?: string;
  finishReason?: string;
  refusal?: string;
  usage?: { input: number; output: number };
  /** Sends the headers and a first byte, then falls silent or drops the connection. */
  interrupt?: 'stall' | 'drop';
}

export type Reply = string | { json: unknown } | RawReply;

export interface ScriptedEndpoint {
  /** The base URL, ending in /v1. */
  url: string;
  requests: ScriptedRequest[];
  close(): Promise<void>;
}

const part = z.object({ text: z.string().optional(), image_url: z.object({ url: z.string() }).optional() });
const textAsParts = z.string().transform((text): z.output<typeof part>[] => [{ text }]);
const chatRequest = z.object({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content: z.union([textAsParts, z.array(part)]) })),
});

const KEYWORDS_THAT_ALL_TAKE = 'type description enum anyOf items properties required additionalProperties'.split(' ');

type Schema = z.core.JSONSchema.JSONSchema;

/** What OpenAI, Gemini or Claude would refuse in a strict schema. */
function refusalsOf(schema: Schema): string[] {
  const { type, anyOf = [], items, properties = {}, required = [], additionalProperties } = schema;
  const isOpen = additionalProperties !== false || Object.keys(properties).some((name) => !required.includes(name));
  return [
    ...Object.keys(schema).filter((keyword) => !KEYWORDS_THAT_ALL_TAKE.includes(keyword)),
    ...(Array.isArray(type) ? ['a list of types'] : []),
    ...(type === 'object' && isOpen ? ['an open object or an optional field'] : []),
    ...([...anyOf, ...Object.values(properties), ...(items ? [items] : [])] as Schema[]).flatMap(refusalsOf),
  ];
}

/** An OpenAI-compatible endpoint on loopback, for tests. If `answer` throws, the caller gets a 400 with the cause. */
export async function startScriptedEndpoint(
  answer: (request: ScriptedRequest) => Reply | Promise<Reply>,
): Promise<ScriptedEndpoint> {
  const requests: ScriptedRequest[] = [];

  async function handle(incoming: IncomingMessage): Promise<RawReply> {
    if (incoming.url?.split('?')[0] !== '/v1/chat/completions') return { status: 404 };
    const request = await readRequest(incoming);
    requests.push(request);
    const { response_format } = request.body as { response_format?: { json_schema?: { schema: Schema } } };
    const [refusal] = refusalsOf(response_format?.json_schema?.schema ?? {});
    if (refusal) return { status: 400, body: { error: { message: `response_format: ${refusal} is not supported` } } };
    const reply = await answer(request);
    if (typeof reply === 'string') return { content: reply };
    return 'json' in reply ? { content: JSON.stringify(reply.json) } : reply;
  }

  const server = createServer((incoming, response) => {
    handle(incoming).then(
      (reply) => send(response, reply),
      (error) => send(response, { status: 400, body: { error: { message: `The script failed: ${error}` } } }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: (): Promise<void> =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

async function readRequest(incoming: IncomingMessage): Promise<ScriptedRequest> {
  const body = await json(incoming);
  const { model, messages } = chatRequest.parse(body);
  const system = messages.flatMap(({ role, content }) => (role === 'system' ? content : []));
  const others = messages.flatMap(({ role, content }) => (role === 'system' ? [] : content));
  return {
    model,
    system: system.flatMap(({ text }) => text ?? []).join('\n'),
    text: others.flatMap(({ text }) => text ?? []).join('\n'),
    images: others.flatMap(({ image_url }) =>
      image_url ? [Buffer.from(image_url.url.split(',')[1] ?? '', 'base64')] : [],
    ),
    body,
    headers: incoming.headers,
    query: Object.fromEntries(new URLSearchParams(incoming.url?.split('?')[1])),
  };
}

function send(response: ServerResponse, reply: RawReply): void {
  const { status = 200, headers, interrupt } = reply;
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  if (interrupt) {
    response.write(' ', () => interrupt === 'drop' && response.destroy());
    return;
  }
  const body = reply.body ?? (status === 200 ? toCompletion(reply) : { error: { message: response.statusMessage } });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

function toCompletion({
  content,
  refusal,
  finishReason = 'stop',
  usage = { input: 100, output: 10 },
}: RawReply): object {
  const message = { role: 'assistant', content: content ?? null, refusal: refusal ?? null };
  return {
    object: 'chat.completion',
    choices: [{ index: 0, finish_reason: finishReason, message }],
    usage: { prompt_tokens: usage.input, completion_tokens: usage.output },
  };
}
