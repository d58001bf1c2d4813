import { APIError, OpenAI } from 'openai';
import type { ChatRequest } from './chat-request.ts';
import { type Completion, completionBody, statusInBody } from './completion.ts';
import type { Endpoint } from './endpoint.ts';
import type { Failure } from './failure.ts';
import { causeOf, fetchThrough } from './proxy.ts';
import { readRetryAfter, readRetryDelay } from './retries.ts';

export type Outcome = { completion: Completion; failure?: undefined } | { completion?: undefined; failure: Failure };

/** Sends one request. Only cancellation throws. */
export type SendChat = (request: ChatRequest, signal: AbortSignal) => Promise<Outcome>;

class WholeErrorClient extends OpenAI {
  // The SDK keeps only a body's `error` field, and many compatible servers give the cause elsewhere.
  protected override makeStatusError(
    status: number,
    json: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, { body: text ?? JSON.stringify(json) }, undefined, headers);
  }
}

export function createChatClient(endpoint: Endpoint, baseUrl: string): SendChat {
  const { apiKey, timeoutMs } = endpoint;
  const send = fetchThrough(endpoint.proxy);
  // These replace the SDK's headers, some of which it fills from variables that are meant for OpenAI alone.
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'qa-agent',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
    ...endpoint.headers,
  };
  const client = new WholeErrorClient({
    baseURL: baseUrl,
    apiKey: 'replaced with the headers',
    defaultQuery: endpoint.query,
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: 'off',
    fetch: (url, init) =>
      send(String(url), { method: init?.method, body: init?.body as string, signal: init?.signal, headers }),
  });

  return async (request, signal) => {
    signal.throwIfAborted();
    // The SDK's timeout ends at the headers; this one covers the body too.
    const stop = new AbortController();
    const abort = (): void => stop.abort();
    const timer = setTimeout(abort, timeoutMs);
    signal.addEventListener('abort', abort);
    const started = performance.now();
    try {
      const response = await client.chat.completions.create(request, { signal: stop.signal }).asResponse();
      return readCompletion(await response.text(), performance.now() - started);
    } catch (error) {
      signal.throwIfAborted();
      return { failure: stop.signal.aborted ? { kind: 'timeout' } : toFailure(error) };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
    }
  };
}

function readCompletion(body: string, durationMs: number): Outcome {
  try {
    const json: unknown = JSON.parse(body);
    const status = statusInBody(json);
    if (status) return { failure: { kind: 'status', status, body, retryAfterMs: readRetryDelay(body) } };
    return { completion: { ...completionBody.parse(json), durationMs } };
  } catch {
    return { failure: { kind: 'not-a-completion', body } };
  }
}

function toFailure(error: unknown): Failure {
  if (error instanceof APIError && error.status !== undefined) {
    return {
      kind: 'status',
      status: error.status,
      body: error.error.body,
      retryAfterMs: readRetryAfter(error.headers) ?? readRetryDelay(error.error.body),
    };
  }
  return { kind: 'connection', cause: causeOf(error) };
}
