import { setTimeout as sleep } from 'node:timers/promises';
import { create } from '@bufbuild/protobuf';
import {
  type ModelCall,
  ModelCallSchema,
  type ModelFault,
  ModelFaultKind,
  ModelFaultSchema,
  ModelRole,
} from '@qa-agent/proto';
import type { Outcome, SendChat } from './chat-client.ts';
import { buildChatRequest, type ChatRequest } from './chat-request.ts';
import type { Completion } from './completion.ts';
import type { Endpoint } from './endpoint.ts';
import { explainFailure } from './explain-failure.ts';
import type { Answer, Model, Question } from './model.ts';
import { quote } from './quote.ts';
import { type Reading, readReply, withoutThought } from './read-reply.ts';
import { chooseWait } from './retries.ts';

const TRIES = 3;
const HIGHEST_CAP = 32_768;

const ROLE_NAMES: Record<ModelRole, string> = {
  [ModelRole.MODEL_ROLE_UNSPECIFIED]: 'default',
  [ModelRole.PLANNER_ROLE]: 'planner',
  [ModelRole.GROUNDING_ROLE]: 'grounding',
  [ModelRole.REASONER_ROLE]: 'reasoner',
};

export function createModel(role: ModelRole, endpoint: Endpoint | undefined): Model {
  const name = ROLE_NAMES[role];
  if (!endpoint) {
    return createMissingModel(
      `No ${name} model is set. Set QA_AGENT_MODEL and OPENAI_BASE_URL (and OPENAI_API_KEY if the endpoint needs a key), or models.${name} in qa-agent.yaml.`,
    );
  }
  const { baseUrl } = endpoint;
  if (!baseUrl) {
    return createMissingModel(
      `The ${name} model ${endpoint.model} has no endpoint. Set OPENAI_BASE_URL (https://api.openai.com/v1 for OpenAI), or models.${name}.base-url in qa-agent.yaml.`,
    );
  }
  const subject = `The ${name} model ${endpoint.model} at ${baseUrl}`;
  let client: Promise<SendChat> | undefined;
  // The last cap that sufficed, so that a model that thinks at length is not cut off at every question.
  let usualCap = endpoint.maxTokens;

  return {
    async ask<Reply>(question: Question<Reply>, signal: AbortSignal): Promise<Answer<Reply>> {
      // Loaded here, so that a replay never pays for the SDK.
      client ??= import('./chat-client.ts').then(({ createChatClient }) => createChatClient(endpoint, baseUrl));
      const calls: ModelCall[] = [];
      let { parts } = question;
      let [maxTokens, mayRaise] = [usualCap, endpoint.mayRaiseCap === true];
      while (true) {
        const request = buildChatRequest({ ...endpoint, maxTokens }, { ...question, parts });
        const { completion, failure } = await sendPatiently(await client, request, signal);
        if (failure?.kind === 'status' && [400, 402, 422].includes(failure.status) && maxTokens > endpoint.maxTokens) {
          // The raised cap may be beyond the model's context, or the account's credit.
          [usualCap, maxTokens, mayRaise] = [endpoint.maxTokens, endpoint.maxTokens, false];
          if (calls.length === 0) continue;
          const message = `${subject} was cut off at ${maxTokens} tokens or more, and its server refused a higher cap. Make it think less, with models.${name}.extra-body, or give it a longer context.`;
          return { fault: createFault(ModelFaultKind.UNFIT, message), calls };
        }
        if (failure) {
          const message = `${subject} ${explainFailure(failure, endpoint, `models.${name}`)}`;
          return { fault: createFault(ModelFaultKind.UNAVAILABLE, message), calls };
        }
        calls.push(recordCall(role, endpoint, completion));
        const reading = judge(completion, question);
        if (reading.problem === undefined) {
          usualCap = maxTokens;
          return { reply: reading.reply, calls };
        }
        const isCutOff = completion.finishReason === 'length';
        const raises = isCutOff && mayRaise && maxTokens < HIGHEST_CAP;
        // Thinking that used up the cap would use it up again.
        const isHopeless = isCutOff && !raises && withoutThought(completion.text) === '';
        if (calls.length === TRIES || isHopeless) {
          const why = explainUnfit(reading.problem, completion, calls.length, { ...endpoint, maxTokens }, name);
          return { fault: createFault(ModelFaultKind.UNFIT, `${subject} ${why}`), calls };
        }
        if (raises) maxTokens = Math.min(maxTokens === endpoint.maxTokens ? maxTokens * 4 : maxTokens * 2, HIGHEST_CAP);
        parts = [
          ...question.parts,
          `Your last reply could not be used: ${reading.problem}. Give one answer, in the format asked for.`,
        ];
      }
    },
  };
}

function createMissingModel(message: string): Model {
  return {
    async ask<Reply>(_question: Question<Reply>, signal: AbortSignal): Promise<Answer<Reply>> {
      signal.throwIfAborted();
      return { fault: createFault(ModelFaultKind.NOT_CONFIGURED, message), calls: [] };
    },
  };
}

async function sendPatiently(send: SendChat, request: ChatRequest, signal: AbortSignal): Promise<Outcome> {
  const waits: number[] = [];
  while (true) {
    const outcome = await send(request, signal);
    const wait = outcome.failure && chooseWait(outcome.failure, waits);
    if (wait === undefined) return outcome;
    waits.push(wait);
    await sleep(wait, undefined, { signal }).catch(() => signal.throwIfAborted());
  }
}

function judge<Reply>({ text, refusal, finishReason }: Completion, question: Question<Reply>): Reading<Reply> {
  if (refusal || finishReason.startsWith('content_filter')) return { problem: 'it was a refusal' };
  // Even whole JSON in a cut-off reply may be a draft.
  if (finishReason === 'length') return { problem: 'it was too long and was cut off' };
  return readReply(text, question);
}

function explainUnfit(problem: string, last: Completion, tries: number, endpoint: Endpoint, role: string): string {
  const said = quote(last.refusal || last.text, endpoint);
  return [
    `gave no usable reply in ${tries} ${tries === 1 ? 'try' : 'tries'}. The last time, ${quote(problem, endpoint)}${said && `: “${said}”`}.`,
    ...(last.finishReason === 'length'
      ? [`If it needs room to think, set models.${role}.max-tokens above ${endpoint.maxTokens}.`]
      : []),
    'Run `qa-agent doctor` to see which roles it can fill.',
  ].join(' ');
}

function recordCall(role: ModelRole, { model, price }: Endpoint, completion: Completion): ModelCall {
  const { inputTokens, outputTokens, durationMs } = completion;
  const costUsd = price && (inputTokens * price.input + outputTokens * price.output) / 1e6;
  return create(ModelCallSchema, { role, model, inputTokens, outputTokens, durationMs, costUsd });
}

function createFault(kind: ModelFaultKind, message: string): ModelFault {
  return create(ModelFaultSchema, { kind, message });
}
