export class ApiError extends Error {
  /** Zero when the gateway did not answer. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Sent as JSON. */
  body?: unknown;
  signal?: AbortSignal;
}

const asSentence = (text: string): string =>
  `${text.charAt(0).toUpperCase()}${text.slice(1)}`.replace(/(?<![.?!])$/, '.');

/** Answers with the reply's JSON, or with nothing for an empty reply. */
export async function request<Reply>(url: string, { method, body, signal }: RequestOptions = {}): Promise<Reply> {
  const hasBody = body !== undefined;
  const response = await fetch(url, {
    method: method ?? (hasBody ? 'POST' : 'GET'),
    headers: { 'x-qa-console': '1', ...(hasBody && { 'content-type': 'application/json' }) },
    body: hasBody ? JSON.stringify(body) : undefined,
    signal,
  }).catch(() => Promise.reject(new ApiError(0, 'The gateway cannot be reached.')));
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json') && text !== '';
  const reply = isJson ? JSON.parse(text) : undefined;
  if (response.ok) return reply;
  throw new ApiError(response.status, asSentence(reply?.error ?? `the gateway answered ${response.status}`));
}
