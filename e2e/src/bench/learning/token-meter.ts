// Stands between the product and any endpoint, and counts tokens in a way that does not depend on the endpoint.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { getEncoding } from 'js-tiktoken';
import sharp from 'sharp';

export interface Metered {
  /** The first words of the instructions. */
  prompt: string;
  text: number;
  schema: number;
  images: number;
  reply: number;
}

interface ChatRequest {
  messages: { content: string | { text?: string; image_url?: { url: string } }[] }[];
  response_format?: object;
}

// Anthropic's published estimate.
const pixelsPerToken = 750;
const tokensPerMessage = 4;
const encoding = getEncoding('o200k_base');
const count = (words: string | undefined): number => encoding.encode(words ?? '', [], []).length;
const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

async function imageTokens(dataUrl: string): Promise<number> {
  const { width, height } = await sharp(Buffer.from(dataUrl.split(',')[1] ?? '', 'base64')).metadata();
  return Math.ceil((width * height) / pixelsPerToken);
}

async function measure({ messages, response_format: format }: ChatRequest, reply: string): Promise<Metered> {
  const parts = messages.flatMap(({ content }) => (typeof content === 'string' ? [{ text: content }] : content));
  return {
    prompt: parts[0]?.text?.split(' ').slice(0, 4).join(' ') ?? '',
    text: sum(parts.map((part) => count(part.text))) + tokensPerMessage * messages.length,
    schema: count(JSON.stringify(format)),
    images: sum(
      await Promise.all(
        parts.flatMap((part) => ('image_url' in part && part.image_url ? imageTokens(part.image_url.url) : [])),
      ),
    ),
    reply: count(reply),
  };
}

export const tokensOf = (calls: Metered[]): number =>
  sum(calls.map((call) => call.text + call.schema + call.images + call.reply));

export async function startTokenMeter(baseUrl: string): Promise<{ url: string; calls: Metered[]; close(): void }> {
  const calls: Metered[] = [];
  const server = createServer(async (request, response) => {
    try {
      const body = await text(request);
      const headers = { 'content-type': 'application/json', authorization: request.headers.authorization ?? '' };
      const reply = await fetch(`${baseUrl.replace(/\/$/, '')}${request.url}`, { method: 'POST', headers, body });
      const answer = await reply.text();
      if (reply.ok) calls.push(await measure(JSON.parse(body), JSON.parse(answer).choices[0].message.content));
      response.writeHead(reply.status, { 'content-type': 'application/json' }).end(answer);
    } catch (error) {
      response.writeHead(502).end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, calls, close: () => server.close().closeAllConnections() };
}
