import * as z from 'zod';

const tokenCount = z.int32().nonnegative().catch(0);

const content = z.union([
  z.string(),
  z
    .array(z.object({ type: z.string(), text: z.string().default('') }))
    .transform((parts) => parts.map((part) => (part.type === 'text' ? part.text : '')).join('')),
]);

const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: content.nullish(), refusal: z.string().nullish() }),
});

/** The parts of a chat completion that we use. A compatible server may leave out any but the message. */
export const completionBody = z
  .object({
    choices: z.tuple([choice], choice),
    usage: z.object({ prompt_tokens: tokenCount, completion_tokens: tokenCount }).nullish(),
  })
  .transform(({ choices: [{ message, finish_reason }], usage }) => ({
    text: message.content ?? '',
    refusal: message.refusal ?? '',
    finishReason: finish_reason ?? 'stop',
    inputTokens: usage?.prompt_tokens ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
  }));

export type Completion = z.output<typeof completionBody> & { durationMs: number };
