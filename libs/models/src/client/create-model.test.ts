import { ModelFaultKind, ModelRole } from '@qa-agent/proto';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import * as z from 'zod';
import { createModel, modelsSection, resolveModels } from './index.ts';
import { type Reply, startScriptedEndpoint } from './scripted-endpoint.ts';

const KEY = 'sk-very-secret';
const GOOD = { json: { holds: true } };
const NO_WAIT = { 'retry-after': '0' };
const question = { instructions: 'Reply in JSON.', parts: ['Is it so?'], reply: z.object({ holds: z.boolean() }) };
const never = new AbortController().signal;

function modelAt(url: string, keys = {}, env: Record<string, string> = { MY_KEY: KEY }) {
  const section = modelsSection.parse({ default: { model: 'm', 'base-url': url, 'api-key-env': 'MY_KEY', ...keys } });
  return createModel(ModelRole.PLANNER_ROLE, resolveModels(section, env).planner);
}

/** Gives the replies in turn, repeating the last. */
async function serve(...replies: Reply[]) {
  const endpoint = await startScriptedEndpoint(() => replies[endpoint.requests.length - 1] ?? replies.at(-1) ?? '');
  onTestFinished(endpoint.close);
  return endpoint;
}

describe('a request', () => {
  it('carries the question, a strict schema and the key, and is counted', async () => {
    const { url, requests } = await serve({ content: '{"holds": false}', usage: { input: 2000, output: 100 } });
    const jpeg = Buffer.from('xx-pixels').subarray(3);
    const model = modelAt(url, { price: { input: '1', output: '10' } });
    expect(await model.ask({ ...question, parts: ['Look', { jpeg }] }, never)).toMatchObject({
      reply: { holds: false },
      calls: [{ role: ModelRole.PLANNER_ROLE, model: 'm', inputTokens: 2000, outputTokens: 100, costUsd: 0.003 }],
    });
    expect(requests).toMatchObject([
      {
        system: 'Reply in JSON.',
        text: 'Look',
        images: [jpeg],
        headers: { authorization: `Bearer ${KEY}` },
        body: { max_completion_tokens: 4096, response_format: { json_schema: { strict: true } } },
      },
    ]);
    expect(requests[0]?.body).not.toHaveProperty('temperature');
  });

  it("follows the endpoint's dialect", async () => {
    const { url, requests } = await serve(GOOD);
    const keys = { 'response-format': 'none', 'token-field': 'max_tokens', 'max-tokens': '9', temperature: '0' };
    const model = modelAt(url, { ...keys, 'image-detail': 'original', 'extra-body': '{"top_k": 1}' });
    const { calls } = await model.ask({ ...question, instructions: '', parts: [{ jpeg: Buffer.of(0) }] }, never);
    const image = { type: 'image_url', image_url: { url: 'data:image/jpeg;base64,AA==', detail: 'original' } };
    const messages = [{ role: 'user', content: [image] }];
    expect(requests[0]?.body).toEqual({ model: 'm', messages, max_tokens: 9, temperature: 0, top_k: 1 });
    expect(calls[0]?.costUsd).toBeUndefined();
  });

  it("sends nothing from the SDK's own variables", async () => {
    for (const name of ['OPENAI_API_KEY', 'OPENAI_ORG_ID', 'OPENAI_ADMIN_KEY']) vi.stubEnv(name, KEY);
    vi.stubEnv('OPENAI_CUSTOM_HEADERS', `x-token: ${KEY}`);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { url, requests } = await serve(GOOD);
    expect((await modelAt(url, {}, {}).ask(question, never)).reply).toEqual({ holds: true });
    expect(requests[0]?.headers.authorization).toBeUndefined();
    expect(JSON.stringify(requests)).not.toContain(KEY);
  });

  it('asks for no format when the question parses text', async () => {
    const { url, requests } = await serve('maybe', '<think>no</think> yes');
    const parseText = (text: string) => (text === 'yes' ? { holds: true } : undefined);
    expect((await modelAt(url).ask({ ...question, parseText }, never)).reply).toEqual({ holds: true });
    expect(requests[1]?.body).not.toHaveProperty('response_format');
  });

  it('reads content in parts, with no usage', async () => {
    const content = [{ type: 'thinking' }, { type: 'text', text: '{"holds":true}' }];
    const { url } = await serve({ body: { choices: [{ message: { content } }] } });
    expect(await modelAt(url).ask(question, never)).toMatchObject({ reply: GOOD.json, calls: [{ inputTokens: 0 }] });
  });
});

describe.each<[Reply, string]>([
  ['{"holds": tru', 'JSON was broken'],
  ['Yes!', 'no JSON object'],
  ['null', 'no JSON object'],
  ['', 'no answer'],
  ['{}', 'holds: Invalid input'],
  ['{"holds": "false"}', 'expected boolean'],
  ['{"holds": true} or {"holds": false}', 'several different answers'],
  [{ content: '{"holds": true}', finishReason: 'length' }, 'cut off'],
  [{ refusal: `No, ${KEY}` }, 'refusal'],
  [{ finishReason: 'content_filter' }, 'refusal'],
])('the reply %j', (bad, reason) => {
  it('is asked again with the reason', async () => {
    const { url, requests } = await serve(bad, GOOD);
    expect(await modelAt(url).ask(question, never)).toMatchObject({ reply: GOOD.json, calls: [{}, {}] });
    expect(requests[1]?.text).toMatch(new RegExp(`^Is it so.*${reason}`, 's'));
  });

  it('makes the model unfit the third time', async () => {
    const { fault, calls } = await modelAt((await serve(bad)).url).ask(question, never);
    expect(calls).toHaveLength(3);
    expect(fault?.kind).toBe(ModelFaultKind.UNFIT);
    expect(fault?.message).toMatch(new RegExp(`${reason}.*qa-agent doctor`));
    expect(fault?.message).not.toContain(KEY);
  });
});

describe('a failing endpoint', () => {
  it.each<[Reply, string, number]>([
    [{ status: 400, body: { error: { message: 'response_format is unsupported' } } }, 'set response-format:', 1],
    [{ status: 422, body: { detail: 'Unexpected: max_completion_tokens' } }, 'set token-field: max_tokens', 1],
    [{ status: 400, body: [{ error: 'max_completion_tokens is too large' }] }, 'max-tokens below 4096', 1],
    [{ status: 400, body: `bad header ${KEY}` }, 'bad header [key]', 1],
    [{ status: 401, body: `wrong key ${KEY}` }, 'Check the key in MY_KEY', 1],
    [{ status: 404 }, "Check the model's name", 1],
    [{ status: 429, headers: NO_WAIT }, 'rate limit', 5],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'rate limit', 1],
    [{ status: 429, body: { error: { code: 'insufficient_quota' } } }, 'quota', 1],
    [{ status: 503, headers: NO_WAIT }, 'HTTP 503', 5],
    [{ body: '<html>Welcome</html>' }, 'did not answer with a chat completion', 1],
    [{ body: { choices: [] } }, 'did not answer with a chat completion', 1],
    [{ interrupt: 'drop' }, 'could not be reached', 2],
  ])('that answers %j says "%s"', async (reply, advice, sent) => {
    const { url, requests } = await serve(reply);
    const { fault, calls } = await modelAt(url).ask(question, never);
    expect(fault).toMatchObject({ kind: ModelFaultKind.UNAVAILABLE, message: expect.stringContaining(advice) });
    expect(fault?.message).not.toContain(KEY);
    expect([requests.length, calls.length]).toEqual([sent, 0]);
  });

  it('is waited for', async () => {
    const { url } = await serve({ status: 429, headers: NO_WAIT }, { status: 500, headers: NO_WAIT }, GOOD);
    expect(await modelAt(url).ask(question, never)).toMatchObject({ reply: GOOD.json, calls: [{}] });
  });

  it('still counts the calls before it failed', async () => {
    const answer = await modelAt((await serve('Hm', { status: 401 })).url, {}, {}).ask(question, never);
    expect(answer).toMatchObject({ fault: { message: expect.stringContaining('set MY_KEY') }, calls: [{}] });
  });

  it('is not followed to another address', async () => {
    const elsewhere = await serve(GOOD);
    const { url } = await serve({ status: 307, headers: { location: `${elsewhere.url}/chat/completions` } });
    expect((await modelAt(url).ask(question, never)).fault?.message).toContain('Redirects are not followed');
    expect(elsewhere.requests).toEqual([]);
  });

  it('that is down is named', async () => {
    const { url, close } = await serve(GOOD);
    await close();
    expect((await modelAt(url).ask(question, never)).fault?.message).toContain(
      `${url} could not be reached (ECONNREFUSED)`,
    );
  });

  it.each<[string, Reply | Promise<Reply>]>([
    ['before', new Promise(() => {})],
    ['after', { interrupt: 'stall' }],
  ])('that falls silent %s its headers times out', async (_when, reply) => {
    const { url, close } = await startScriptedEndpoint(() => reply);
    onTestFinished(close);
    expect((await modelAt(url, { timeout: '200ms' }).ask(question, never)).fault?.message).toContain(
      'no reply in 0.2s',
    );
  });
});

it.each<Reply>([{ interrupt: 'stall' }, { status: 429, headers: { 'retry-after': '80' } }])(
  'throws the reason when cancelled during %j',
  async (reply) => {
    const { url, requests } = await serve(reply);
    const cancel = new AbortController();
    const asked = modelAt(url).ask(question, cancel.signal);
    await vi.waitUntil(() => requests.length > 0, 60_000);
    cancel.abort(new Error('interrupted'));
    await expect(asked).rejects.toThrow('interrupted');
  },
);

it.each([
  [{}, 'Set QA_AGENT_MODEL'],
  [{ QA_AGENT_MODEL: 'm', OPENAI_API_KEY: KEY }, 'Set OPENAI_BASE_URL'],
])('says what to set, given %j', async (env, advice) => {
  const model = createModel(ModelRole.REASONER_ROLE, resolveModels(undefined, env).reasoner);
  expect(await model.ask(question, never)).toMatchObject({
    fault: { kind: ModelFaultKind.NOT_CONFIGURED, message: expect.stringContaining(advice) },
    calls: [],
  });
});
