import type { IncomingMessage } from 'node:http';
import { HttpError } from './http-error.ts';

const maxBytes = 100_000;

export async function readForm(request: IncomingMessage): Promise<URLSearchParams> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  // Reads to the end even when over the limit: leaving early would close the socket before the error page is sent.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes <= maxBytes) chunks.push(chunk);
  }
  if (bytes > maxBytes) throw new HttpError(413);
  return new URLSearchParams(Buffer.concat(chunks).toString());
}
