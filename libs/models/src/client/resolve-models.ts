import type { z } from 'zod';
import { guessCoordinateFamily } from './coordinate-families.ts';
import type { Endpoint, ModelSettings } from './endpoint.ts';
import type { Measured } from './measured-coordinates.ts';
import { baseUrlSetting, type ModelsSection, type RoleSection, timeoutSetting } from './models-section.ts';
import { proxyFor } from './proxy.ts';

type Environment = Record<string, string | undefined>;

const DEFAULT_TIMEOUT_MS = 120_000;
// Reasoning counts against the cap, so it is far above the length of any reply.
const DEFAULT_MAX_TOKENS = 4096;
const DEFAULT_SAMPLE = 0.1;
const OPENAI_ORIGIN = 'https://api.openai.com';

/** Each key comes from the role, else the environment, else `default`. Throws on a variable that cannot be read. */
export function resolveModels(
  section: ModelsSection | undefined,
  env: Environment,
  measured?: Measured,
): ModelSettings {
  const settings: ModelSettings = {};
  for (const role of ['planner', 'grounding', 'reasoner'] as const) {
    const own = section?.[role] ?? {};
    if (own === 'none') continue;
    const endpoint = resolveRole(own, section?.default ?? {}, env, measured);
    if (endpoint) settings[role] = endpoint;
    else if (Object.keys(own).length > 0) {
      throw new Error(`models.${role} names no model: set model there or under models.default, or set QA_AGENT_MODEL`);
    }
  }
  for (const [name, { role, sample = DEFAULT_SAMPLE, ...own }] of Object.entries(section?.shadows ?? {})) {
    const endpoint = resolveRole(own, section?.default ?? {}, env, measured);
    if (endpoint) settings.shadows = [...(settings.shadows ?? []), { name, role, sample, endpoint }];
  }
  return settings;
}

function resolveRole(
  own: RoleSection,
  shared: RoleSection,
  env: Environment,
  measured?: Measured,
): Endpoint | undefined {
  const envModel = readText(env, 'QA_AGENT_MODEL');
  const model = own.model ?? envModel ?? shared.model;
  if (!model) return undefined;

  // QA_AGENT_MODEL and OPENAI_BASE_URL are a pair. Alone, the latter may be meant for another program, so it only
  // fills a gap. The file's key is for the file's endpoint, and does not follow the model to another.
  const wantsEnvUrl = !own['base-url'] && (!shared['base-url'] || (envModel !== undefined && !own.model));
  const envUrl = wantsEnvUrl ? readSetting(env, 'OPENAI_BASE_URL', baseUrlSetting) : undefined;
  const baseUrl = own['base-url'] ?? envUrl ?? shared['base-url'];
  const leftSharedEndpoint = shared['base-url'] !== undefined && originOf(baseUrl) !== originOf(shared['base-url']);
  const apiKeyEnv =
    own['api-key-env'] ?? (leftSharedEndpoint ? undefined : shared['api-key-env']) ?? defaultKeyVariable(baseUrl, env);

  // Headers and a query may hold a key, so they too stay with the endpoint that they were written for.
  const home = originOf(shared['base-url'] ?? readText(env, 'OPENAI_BASE_URL'));
  const inherited = home === undefined || home === originOf(baseUrl) ? shared : {};

  const keys = { ...shared, ...own };
  return {
    model,
    baseUrl,
    apiKey: apiKeyEnv && readKey(env, apiKeyEnv),
    apiKeyEnv,
    headers: merge(lowerCased(inherited.headers), lowerCased(own.headers)),
    query: merge(inherited.query, own.query),
    proxy: baseUrl ? proxyFor(baseUrl, env) : undefined,
    timeoutMs:
      own.timeout ?? readSetting(env, 'QA_AGENT_MODEL_TIMEOUT', timeoutSetting) ?? shared.timeout ?? DEFAULT_TIMEOUT_MS,
    responseFormat: keys['response-format'] ?? 'json-schema',
    tokenField: keys['token-field'] ?? 'max_completion_tokens',
    maxTokens: keys['max-tokens'] ?? DEFAULT_MAX_TOKENS,
    mayRaiseCap: keys['max-tokens'] === undefined || undefined,
    temperature: keys.temperature,
    imageDetail: keys['image-detail'],
    extraBody: keys['extra-body'],
    coordinates: keys.coordinates ?? measured?.get(model) ?? guessCoordinateFamily(model) ?? 'pixels',
    price: keys.price,
  };
}

type Values = Record<string, string>;

function lowerCased(headers: Values = {}): Values {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}

/** An empty value is not sent, so a role can drop one of `default`'s. */
function merge(inherited: Values | undefined, own: Values | undefined): Values | undefined {
  const entries = Object.entries({ ...inherited, ...own }).filter(([, value]) => value);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function defaultKeyVariable(baseUrl: string | undefined, env: Environment): string | undefined {
  const origin = originOf(baseUrl);
  const isForThisKey = origin && [OPENAI_ORIGIN, originOf(readText(env, 'OPENAI_BASE_URL'))].includes(origin);
  return isForThisKey ? 'OPENAI_API_KEY' : undefined;
}

function originOf(url: string | undefined): string | undefined {
  return url && URL.canParse(url) ? new URL(url).origin : undefined;
}

/** An empty variable counts as unset, as CI systems set missing secrets to nothing. */
function readText(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function readKey(env: Environment, name: string): string | undefined {
  const key = readText(env, name);
  if (key && /[^ -~]/.test(key)) throw new Error(`${name}: the key holds a line break or a character outside ASCII`);
  return key;
}

function readSetting<Value>(env: Environment, name: string, setting: z.ZodType<Value>): Value | undefined {
  const text = readText(env, name);
  if (text === undefined) return undefined;
  const parsed = setting.safeParse(text);
  if (!parsed.success) throw new Error(`${name}: ${parsed.error.issues[0]?.message}`);
  return parsed.data;
}
