import * as z from 'zod';

const tokenCount = z.int32().nonnegative().catch(0);

const content = z.union([
  z.string(),
  z
    .array(z.object({ type: z.string(), text: z.string().default('') }))
    .transform((parts) => parts.map((part) => (part.type === 'text' ? part.text : '')).join('')),
]);

const choice = z
  .object({
    finish_reason: z.string().nullish(),
    message: z.object({ content: content.nullish(), refusal: z.string().nullish() }).nullish(),
  })
  // Gemini leaves the message out of a reply that it has filtered or cut off.
  .refine(({ message, finish_reason }) => message || /^(length|content_filter)/.test(finish_reason ?? ''));

const error = z.union([z.object({ code: z.unknown().optional() }), z.string().min(1)]).nullish();
const failedBody = z.object({
  error,
  choices: z.array(z.object({ error, finish_reason: z.unknown().optional() })).nullish(),
});

/** OpenRouter answers 200 once a model has begun, and gives a later failure's status in the body. */
export function statusInBody(json: unknown): number | undefined {
  const body = failedBody.safeParse(Array.isArray(json) ? json[0] : json).data;
  const [first] = body?.choices ?? [];
  const failure = body?.error ?? first?.error;
  if (!failure && first?.finish_reason !== 'error') return undefined;
  const code = typeof failure === 'object' ? Number(failure?.code) : 0;
  return code >= 400 && code < 600 ? code : 502;
}

/** The parts of a chat completion that we use. A compatible server may leave out any but the message. */
export const completionBody = z
  .object({
    choices: z.tuple([choice], choice),
    usage: z.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount, total_tokens: tokenCount }).nullish(),
  })
  .transform(({ choices: [{ message, finish_reason }], usage }) => ({
    text: message?.content ?? '',
    refusal: message?.refusal ?? '',
    finishReason: finish_reason ?? 'stop',
    inputTokens: usage?.prompt_tokens ?? 0,
    // Gemini counts thinking only in the total, and bills it as output.
    outputTokens: usage ? Math.max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens) : 0,
  }));

export type Completion = z.output<typeof completionBody> & { durationMs: number };
