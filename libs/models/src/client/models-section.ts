import { dayMs, millisecondsIn } from '@qa-agent/text/time';
import * as z from 'zod';
import { COORDINATE_FAMILIES } from './coordinate-families.ts';

/** Milliseconds, from text such as `90s`. */
export const timeoutSetting = z.string().transform((text, context) => {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)(ms|s|m|h)$/.exec(text.trim()) ?? [];
  const ms = Math.round(Number(amount) * (millisecondsIn[unit] ?? Number.NaN));
  if (ms > 0 && ms <= dayMs) return ms;
  context.addIssue({ code: 'custom', message: 'expected a duration such as 90s or 10m, up to 24h' });
  return z.NEVER;
});

export const baseUrlSetting = z
  .string()
  .trim()
  .refine((text) => /^https?:\/\//i.test(text) && URL.canParse(text), {
    message: 'expected a URL such as http://localhost:8000/v1',
    abort: true,
  })
  .refine((text) => {
    const { username, password, search, hash } = new URL(text);
    return !(username || password || search || hash);
  }, 'expected a URL with no user, password, query or fragment; a key belongs in the variable that api-key-env names, and a query under query');

const decimal = z
  .string()
  .regex(/^\d+(\.\d+)?$/, 'expected a number such as 0.5')
  .transform(Number);

const FIELDS_THAT_WE_SEND = ['model', 'messages', 'stream'];

const HEADERS_OF_THE_CONNECTION =
  /^(host|connection|keep-alive|content-length|transfer-encoding|upgrade|expect|proxy-authorization)$/i;

const extraBody = z.string().transform((text, context): Record<string, unknown> => {
  let body: Record<string, unknown>;
  try {
    body = z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch {
    context.addIssue({ code: 'custom', message: `expected a JSON object in quotes, such as '{"top_k": 1}'` });
    return z.NEVER;
  }
  const reserved = FIELDS_THAT_WE_SEND.find((field) => field in body);
  if (reserved) context.addIssue({ code: 'custom', message: `extra-body cannot set "${reserved}"` });
  return body;
});

const sentValue = z
  .string()
  .trim()
  .refine((value) => !value.includes('${secret.'), 'a model gets no test secrets: write ${env.NAME}')
  .refine((value) => !/[^ -~]/.test(value), 'holds a line break or a character outside ASCII');

const headers = z
  .record(z.string(), sentValue)
  .superRefine((given, context) => {
    for (const name of Object.keys(given)) {
      if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || HEADERS_OF_THE_CONNECTION.test(name))
        context.addIssue({ code: 'custom', path: [name], message: 'is not a header that can be set' });
    }
  })
  .describe('More headers for each request. Take a secret from ${env.NAME}.');

// Keys in a settings file lose their capitals, which text keeps.
const query = z
  .union([z.string(), z.record(z.string(), z.string())], 'expected names with values, or text such as a=1&b=2')
  .transform((given) => Object.fromEntries(new URLSearchParams(given)))
  .pipe(z.record(z.string(), sentValue))
  .describe("The query of each request, such as Azure's api-version.");

const roleSection = z
  .strictObject({
    model: z.string().trim().min(1, 'expected the name of a model'),
    'base-url': baseUrlSetting,
    'api-key-env': z
      .string()
      .regex(/^[A-Za-z_]\w*$/, 'expected the name of an environment variable, such as GEMINI_API_KEY, not the key'),
    headers,
    query,
    timeout: timeoutSetting,
    'response-format': z.enum(['json-schema', 'json-object', 'none']),
    'token-field': z.enum(['max_completion_tokens', 'max_tokens']),
    'max-tokens': z
      .string()
      .regex(/^[1-9]\d{0,8}$/, 'expected a whole number above 0')
      .transform(Number),
    temperature: decimal.refine((value) => value <= 2, 'expected a number from 0 to 2'),
    'image-detail': z.enum(['auto', 'low', 'high', 'original']),
    'extra-body': extraBody,
    coordinates: z.enum(COORDINATE_FAMILIES),
    price: z.strictObject({ input: decimal, output: decimal }),
  })
  .partial();

// A plain union would report a mistake in one key as "invalid input" on the whole role.
const groundingSection = z
  .union([z.literal('none'), z.looseObject({})], 'expected none, or the settings of a model')
  .transform((value, context) => {
    if (value === 'none') return value;
    const parsed = roleSection.safeParse(value);
    for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
    return parsed.data ?? z.NEVER;
  });

const mostShadows = 8;

const shadowSection = roleSection.extend({
  role: z.enum(['planner', 'grounding']),
  model: roleSection.shape.model.unwrap(),
  sample: decimal.refine((share) => share <= 1, 'expected a share from 0 to 1').optional(),
});

const shadowsSection = z
  .record(z.string().regex(/^[a-z\d][a-z\d-]{0,62}$/, 'expected letters, digits and hyphens'), shadowSection)
  .refine((shadows) => Object.keys(shadows).length <= mostShadows, `expected at most ${mostShadows} shadows`)
  .describe('Candidate models, by name, that are asked beside production and never act.');

/** The `models:` part of qa-agent.yaml, in which every scalar arrives as a string. */
export const modelsSection = z
  .strictObject({
    default: roleSection,
    planner: roleSection,
    grounding: groundingSection,
    reasoner: roleSection,
    shadows: shadowsSection,
  })
  .partial();

export type RoleSection = z.output<typeof roleSection>;
export type ModelsSection = z.output<typeof modelsSection>;
