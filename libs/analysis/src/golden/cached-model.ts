import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Answer, type Endpoint, type Model, type Question, toStrictSchema } from '@qa-agent/models';
import { ModelFaultKind } from '@qa-agent/proto';
import writeAtomically from 'write-file-atomic';

const version = 1;

/** Answers a question that was asked before from `folder`, so that a repeat is identical and free. */
export function cacheReplies(model: Model, endpoint: Endpoint, folder: string): Model {
  return {
    async ask<Reply>(question: Question<Reply>, signal: AbortSignal): Promise<Answer<Reply>> {
      const { apiKey: _key, apiKeyEnv: _name, timeoutMs: _timeout, price: _price, ...rest } = endpoint;
      const { headers: _headers, query: _query, proxy: _proxy, mayRaiseCap: _mayRaise, ...shapesReplies } = rest;
      const hash = createHash('sha256').update(JSON.stringify([version, shapesReplies, question.instructions]));
      // A reply is kept as it was parsed, so it will not do for another format.
      hash.update(JSON.stringify(toStrictSchema(question.reply) ?? null));
      for (const part of question.parts) hash.update(typeof part === 'string' ? JSON.stringify(part) : part.jpeg);
      const path = join(folder, `${hash.digest('hex')}.json`);
      if (existsSync(path)) return { ...JSON.parse(await readFile(path, 'utf8')), calls: [] };

      const { calls, ...answer } = await model.ask(question, signal);
      // An outage says nothing about the model.
      if (answer.fault?.kind !== ModelFaultKind.UNAVAILABLE) {
        await mkdir(folder, { recursive: true });
        await writeAtomically(path, JSON.stringify(answer));
      }
      return { ...answer, calls };
    },
  };
}
