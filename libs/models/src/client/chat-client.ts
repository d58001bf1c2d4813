import { APIError, OpenAI } from 'openai';
import { Agent, fetch as undiciFetch } from 'undici';
import type { ChatRequest } from './chat-request.ts';
import { type Completion, completionBody } from './completion.ts';
import type { Endpoint } from './endpoint.ts';
import type { Failure } from './failure.ts';
import { readRetryAfter } from './retries.ts';

export type Outcome = { completion: Completion; failure?: undefined } | { completion?: undefined; failure: Failure };

/** Sends one request. Only cancellation throws. */
export type SendChat = (request: ChatRequest, signal: AbortSignal) => Promise<Outcome>;

// Node's own fetch gives up after 300 silent seconds, which a local model can exceed.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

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

export function createChatClient({ apiKey, timeoutMs }: Endpoint, baseUrl: string): SendChat {
  // These replace the SDK's headers, some of which it fills from variables that are meant for OpenAI alone.
  const headers = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'qa-agent',
    ...(apiKey && { authorization: `Bearer ${apiKey}` }),
  };
  const client = new WholeErrorClient({
    baseURL: baseUrl,
    apiKey: 'replaced with the headers',
    maxRetries: 0,
    timeout: timeoutMs,
    logLevel: 'off',
    fetch: (url, init) =>
      undiciFetch(String(url), {
        method: init?.method,
        body: init?.body as string,
        signal: init?.signal,
        headers,
        dispatcher,
        redirect: 'manual',
      }) as unknown as Promise<Response>,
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
    return { completion: { ...completionBody.parse(JSON.parse(body)), durationMs } };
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
      retryAfterMs: readRetryAfter(error.headers),
    };
  }
  let root = error;
  while (root instanceof Error && root.cause) root = root.cause;
  const { code, message } = root as NodeJS.ErrnoException;
  return { kind: 'connection', cause: code ?? message };
}
