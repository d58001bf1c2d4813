import type { OpenAI } from 'openai';
import type { Endpoint } from './endpoint.ts';
import type { Picture, Question } from './model.ts';
import { toStrictSchema } from './strict-schema.ts';

export type ChatRequest = OpenAI.ChatCompletionCreateParamsNonStreaming;

/** The body that puts a question to an endpoint, in that endpoint's dialect. */
export function buildChatRequest(endpoint: Endpoint, question: Question<unknown>): ChatRequest {
  const messages: OpenAI.ChatCompletionMessageParam[] = [];
  if (question.instructions) messages.push({ role: 'system', content: question.instructions });
  messages.push({ role: 'user', content: question.parts.map((part) => toContent(part, endpoint)) });
  return {
    model: endpoint.model,
    messages,
    [endpoint.tokenField]: endpoint.maxTokens,
    temperature: endpoint.temperature,
    response_format: chooseResponseFormat(endpoint, question),
    ...endpoint.extraBody,
  };
}

function toContent(part: string | Picture, { imageDetail }: Endpoint): OpenAI.ChatCompletionContentPart {
  if (typeof part === 'string') return { type: 'text', text: part };
  const url = `data:image/jpeg;base64,${Buffer.from(part.jpeg).toString('base64')}`;
  // The SDK's type for this API lacks `original`, which newer models take.
  const detail = imageDetail as OpenAI.ChatCompletionContentPartImage.ImageURL['detail'];
  return { type: 'image_url', image_url: { url, detail } };
}

function chooseResponseFormat(endpoint: Endpoint, question: Question<unknown>): ChatRequest['response_format'] {
  if (question.parseText || endpoint.responseFormat === 'none') return undefined;
  const schema = endpoint.responseFormat === 'json-schema' && toStrictSchema(question.reply);
  if (!schema) return { type: 'json_object' };
  return { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } };
}
