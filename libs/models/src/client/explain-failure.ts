import type { Endpoint } from './endpoint.ts';
import type { Failure } from './failure.ts';
import { adviseOnRoute } from './proxy.ts';
import { quote } from './quote.ts';

type StatusFailure = Extract<Failure, { kind: 'status' }>;

const BASE_URL = 'base-url (or OPENAI_BASE_URL)';

/** What happened and what to do, worded to follow the name of the model. `section` is the role's place in settings. */
export function explainFailure(failure: Failure, endpoint: Endpoint, section: string): string {
  switch (failure.kind) {
    case 'timeout':
      return `gave no reply in ${endpoint.timeoutMs / 1000}s. Raise ${section}.timeout or QA_AGENT_MODEL_TIMEOUT.`;
    case 'connection': {
      const advice = adviseOnRoute(failure.cause, endpoint.proxy);
      return `could not be reached (${quote(failure.cause, endpoint)}). ${advice ?? `Check that its server is running, and ${BASE_URL}.`}`;
    }
    case 'not-a-completion':
      return `did not answer with a chat completion (${quote(failure.body, endpoint) || 'empty body'}). Check ${BASE_URL}, which usually ends in /v1.`;
    case 'status': {
      // A server that rejects a key often quotes a part of it.
      const said = failure.status === 401 ? '' : quote(failure.body, endpoint);
      return `answered HTTP ${failure.status}${said && ` (${said})`}. ${advise(failure, endpoint, section)}`;
    }
  }
}

function advise({ status, body }: StatusFailure, endpoint: Endpoint, section: string): string {
  if (status < 400) return `Redirects are not followed: set ${BASE_URL} to the final address.`;
  if (status === 401 || status === 403) return adviseOnKey(endpoint, section);
  if (status === 402) return "Check the account's credit.";
  if (/api-version/i.test(body)) return `Set api-version under ${section}.query.`;
  if (status === 404 || status === 405) return `Check the model's name, and ${BASE_URL}, which usually ends in /v1.`;
  if (status === 429) return "Check the account's quota and rate limit, or run fewer tests at once.";
  const otherwise =
    status >= 500 ? "Check the server's log, or try again later." : `Check ${section} in qa-agent.yaml.`;
  const change = suggestSetting(body, endpoint);
  return change ? `In qa-agent.yaml, under models.default or ${section}, ${change}.` : otherwise;
}

function adviseOnKey({ apiKey, apiKeyEnv, headers }: Endpoint, section: string): string {
  if (headers) return `Check the key${apiKey ? ` in ${apiKeyEnv}` : ''}, and ${section}.headers.`;
  if (apiKey) return `Check the key in ${apiKeyEnv}, and that it may use this model.`;
  if (apiKeyEnv) return `No key was sent: set ${apiKeyEnv}.`;
  return `No key was sent: set ${section}.api-key-env to the name of the variable that holds it.`;
}

function suggestSetting(body: string, endpoint: Endpoint): string | undefined {
  if (
    endpoint.responseFormat !== 'none' &&
    /response.format|json.schema|json.object|structured.output|format\.schema|response.schema/i.test(body)
  ) {
    return `set response-format: ${endpoint.responseFormat === 'json-schema' ? 'json-object or none' : 'none'}`;
  }
  if (body.includes(endpoint.tokenField)) {
    if (/too large|at most|exceed|less than/i.test(body)) return `set max-tokens below ${endpoint.maxTokens}`;
    return `set token-field: ${endpoint.tokenField === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens'}`;
  }
  if (endpoint.temperature !== undefined && /temperature/i.test(body)) return 'remove temperature';
  if (endpoint.imageDetail && body.includes(endpoint.imageDetail) && /detail/i.test(body)) return 'remove image-detail';
  if (Object.keys(endpoint.extraBody ?? {}).some((field) => body.includes(field))) return 'correct extra-body';
  return /\bheader\b/i.test(body) ? 'set or correct headers' : undefined;
}
