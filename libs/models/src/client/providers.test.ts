// Where providers depart from OpenAI's protocol. Each body has the shape that its provider documents.
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { ModelFaultKind, ModelRole } from '@qa-agent/proto';
import { describe, expect, it, onTestFinished } from 'vitest';
import * as z from 'zod';
import { guessCoordinateFamily } from './coordinate-families.ts';
import { createModel, modelsSection, proxyFor, resolveModels } from './index.ts';
import { chooseWait, readRetryDelay } from './retries.ts';
import { type Reply, startScriptedEndpoint } from './scripted-endpoint.ts';

const GOOD = { json: { holds: true } };
const THOUGHT_ONLY = { content: '', finishReason: 'length' };
const question = { instructions: 'Reply in JSON.', parts: ['Is it so?'], reply: z.object({ holds: z.boolean() }) };
const never = new AbortController().signal;

const resolve = (section, env = {}) => resolveModels(modelsSection.parse(section), env);
const modelAt = (url, keys = {}, env = {}) =>
  createModel(ModelRole.PLANNER_ROLE, resolve({ default: { model: 'm', 'base-url': url, ...keys } }, env).planner);
const capsOf = (requests) => requests.map(({ body }) => body.max_completion_tokens);

async function serve(...replies: Reply[]) {
  const endpoint = await startScriptedEndpoint(() => replies[endpoint.requests.length - 1] ?? replies.at(-1) ?? '');
  onTestFinished(endpoint.close);
  return endpoint;
}

describe('headers and a query', () => {
  const keys = {
    headers: { 'Api-Key': 'az/secret', authorization: 'Token t0ken-1' },
    query: 'api-version=v&Sig=q%2Fsig',
  };

  it('are sent, and never quoted', async () => {
    const { url, requests } = await serve({ status: 400, body: 'no: az\\/secret, t0ken-1, ?Sig=q%2Fsig' });
    const { fault } = await modelAt(url, keys).ask(question, never);
    expect(requests[0]).toMatchObject({
      headers: { 'api-key': 'az/secret', authorization: 'Token t0ken-1' },
      query: { 'api-version': 'v', Sig: 'q/sig' },
    });
    expect(fault?.message).toContain('(no: [key], [key], ?Sig=[key])');
  });

  it.each([
    [{ 'base-url': 'https://a.test/v1' }, {}],
    [{}, { OPENAI_BASE_URL: 'https://a.test/v1' }],
  ])('do not follow a role to another origin', (home, env) => {
    const roles = { planner: { headers: { authorization: '' } }, grounding: { 'base-url': 'https://b.test/v1' } };
    const { planner, grounding } = resolve({ default: { model: 'm', ...home, ...keys }, ...roles }, env);
    expect(planner?.headers).toEqual({ 'api-key': 'az/secret' });
    expect([grounding?.headers, grounding?.query]).toEqual([undefined, undefined]);
  });

  it.each([
    [{ a: 'one\ntwo' }, 'line break'],
    [{ a: '${secret.KEY}' }, '${env.NAME}'],
    [{ 'a b': 'c' }, 'not a header'],
    [{ Host: 'c' }, 'not a header'],
  ])('refuse %j', (headers, cause) => {
    expect(() => resolve({ default: { headers } })).toThrow(cause);
  });
});

describe('a proxy', () => {
  it.each([
    ['https://api.test/v1', '', true],
    ['http://api.test/v1', '', false],
    ['https://localhost:8000', '', false],
    ['https://[::1]:8000', '', false],
    ['https://api.corp.test', 'other, CORP.test', false],
    ['https://api.corp.test', '*.corp.test', false],
    ['https://corp.test', '.corp.test:443', false],
    ['https://corp.test', 'corp.test:8443', true],
    ['https://notcorp.test', 'corp.test', true],
    ['https://10.1.2.3', '10.0.0.0/8', false],
    ['https://11.1.2.3', '10.0.0.0/8,1.2.3,10.0.0.0/99', true],
    ['https://api.test', '*', false],
  ])('for %s with NO_PROXY=%s: %s', (url, NO_PROXY, isUsed) => {
    expect(proxyFor(url, { HTTPS_PROXY: 'proxy:3128', NO_PROXY })?.url).toBe(isUsed ? 'http://proxy:3128' : undefined);
  });

  it('carries requests, and its refusal is named without its password', async () => {
    const { url } = await serve(GOOD);
    const heard = [];
    const proxy = createServer((request, response) => {
      heard.push([request.url, request.headers['proxy-authorization']]);
      const onward = forward(`${url}/chat/completions`, { method: 'POST' }, (reply) => reply.pipe(response));
      request.pipe(onward);
    }).on('connect', (request, socket) => {
      heard.push([request.url]);
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => proxy.close().closeAllConnections());
    const address = `http://ada:pa%40ss@127.0.0.1:${proxy.address().port}`;
    const env = { HTTP_PROXY: address, HTTPS_PROXY: address };

    expect((await modelAt('http://model.test/v1', {}, env).ask(question, never)).reply).toEqual(GOOD.json);
    const { fault } = await modelAt('https://model.test/v1', {}, env).ask(question, never);
    expect(fault?.message).toMatch(/\(the proxy answered 407\)\. Check the proxy in HTTPS_PROXY/);
    expect(heard).toEqual([
      ['http://model.test/v1/chat/completions', `Basic ${btoa('ada:pa@ss')}`],
      ['model.test:443'],
    ]);
  });

  it('of another kind is named', async () => {
    const model = modelAt('https://model.test/v1', {}, { https_proxy: 'socks5://127.0.0.1:1' });
    expect((await model.ask(question, never)).fault?.message).toMatch(/not an http or https URL.*https_proxy/);
  });
});

describe('a reply that is cut off', () => {
  it('gets a higher cap, which the next question starts from', async () => {
    const { url, requests } = await serve(THOUGHT_ONLY, { body: { choices: [{ finish_reason: 'length' }] } }, GOOD);
    const model = modelAt(url);
    for (const _ of [1, 2]) expect((await model.ask(question, never)).reply).toEqual(GOOD.json);
    expect(capsOf(requests)).toEqual([4096, 16_384, 32_768, 32_768]);
  });

  it("is not asked again under the user's own cap", async () => {
    const { url, requests } = await serve({ content: '<think>Let me', finishReason: 'length' });
    const { fault } = await modelAt(url, { 'max-tokens': '500' }).ask(question, never);
    expect([capsOf(requests), fault?.message]).toEqual([[500], expect.stringContaining('max-tokens above 500')]);
  });

  it('says so if the server has no more room', async () => {
    const { fault } = await modelAt((await serve(THOUGHT_ONLY, { status: 400 })).url).ask(question, never);
    expect(fault).toMatchObject({
      kind: ModelFaultKind.UNFIT,
      message: expect.stringContaining('refused a higher cap'),
    });
  });
});

describe('Gemini', () => {
  const limited = (quotaId: string, retryDelay: string) => {
    const details = [
      { '@type': 'type.googleapis.com/google.rpc.QuotaFailure', violations: [{ quotaId }] },
      { '@type': 'type.googleapis.com/google.rpc.RetryInfo', retryDelay },
    ];
    return JSON.stringify([{ error: { code: 429, status: 'RESOURCE_EXHAUSTED', details } }], null, 2);
  };

  it('is waited for as long as its body says, unless the day is spent', async () => {
    const body = limited('GenerateRequestsPerMinutePerProjectPerModel', '45.83s');
    expect([body, JSON.stringify({ raw: body })].map(readRetryDelay)).toEqual([46_000, 46_000]);
    const spent = limited('GenerateRequestsPerDayPerProjectPerModel', '3s');
    expect(chooseWait({ kind: 'status', status: 429, body: spent, retryAfterMs: 4000 }, [])).toBeUndefined();

    const { url, requests } = await serve({ status: 429, body: limited('PerMinute', '600s') });
    await modelAt(url).ask(question, never);
    expect(requests).toHaveLength(1);
  });

  it('has its thinking counted', async () => {
    const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 910 };
    const { url } = await serve({ body: { choices: [{ message: { content: '{"holds":true}' } }], usage } });
    expect((await modelAt(url).ask(question, never)).calls).toMatchObject([{ inputTokens: 100, outputTokens: 810 }]);
  });
});

describe('OpenRouter', () => {
  it.each([
    { error: { code: 502, message: 'Provider returned error' } },
    { choices: [{ finish_reason: 'error', message: { content: '{"holds": false}' } }] },
  ])('is asked again after a 200 with %j', async (body) => {
    const { url } = await serve({ body }, GOOD);
    expect(await modelAt(url).ask(question, never)).toMatchObject({ reply: GOOD.json, calls: [{}] });
  });

  it('is not asked again when the credit is spent', async () => {
    const { url, requests } = await serve({ body: { choices: [{ error: { code: 402, message: 'No credits' } }] } });
    expect((await modelAt(url).ask(question, never)).fault?.message).toMatch(/402.*No credits.*account's credit/);
    expect(requests).toHaveLength(1);
  });
});

it.each([
  ['Qwen/Qwen3.5-4B', 'qwen3-vl'],
  ['qwen3.6:27b', 'qwen3-vl'],
  ['qwen/qwen3.8-max', 'qwen3-vl'],
  ['Qwen/Qwen3-8B', undefined],
  ['Hcompany/Holo3-35B-A3B', 'holo2'],
  ['Holo-3.1-4B', 'holo2'],
  ['zai-org/GLM-4.6V-Flash', 'glm-v'],
  ['glm-5v-turbo', 'glm-v'],
  ['glm-4.6', undefined],
])('%s answers as %s', (name, family) => {
  expect(guessCoordinateFamily(name)).toBe(family);
});
