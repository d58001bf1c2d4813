import { describe, expect, it } from 'vitest';
import { guessCoordinateFamily } from './coordinate-families.ts';
import { modelsSection, resolveModels } from './index.ts';

const LOCAL = 'http://127.0.0.1:8000/v1';
const OTHER = 'http://127.0.0.1:9000/v1';
const resolve = (section: unknown, env = {}) => resolveModels(modelsSection.parse(section), env);

describe('the models section', () => {
  it('reads every key from text', () => {
    const keys = {
      model: 'm',
      'base-url': LOCAL,
      'api-key-env': 'MY_KEY',
      timeout: '90s',
      'response-format': 'none',
      'token-field': 'max_tokens',
      'max-tokens': '500',
      temperature: '0',
      'image-detail': 'high',
      'extra-body': '{"top_k": 1}',
      coordinates: 'gta1',
      price: { input: '0.5', output: '2' },
    };
    expect(resolve({ grounding: keys }, { MY_KEY: 'k' })).toEqual({
      grounding: {
        model: 'm',
        baseUrl: LOCAL,
        apiKey: 'k',
        apiKeyEnv: 'MY_KEY',
        timeoutMs: 90_000,
        responseFormat: 'none',
        tokenField: 'max_tokens',
        maxTokens: 500,
        temperature: 0,
        imageDetail: 'high',
        extraBody: { top_k: 1 },
        coordinates: 'gta1',
        price: { input: 0.5, output: 2 },
      },
    });
  });

  it.each([
    ['timeout', '90', 'duration'],
    ['timeout', '0s', 'duration'],
    ['base-url', 'localhost:8000', 'URL such as'],
    ['base-url', 'http://me:pw@localhost/v1', 'no user'],
    ['api-key-env', 'sk-abc', 'not the key'],
    ['temperature', '3', '0 to 2'],
    ['max-tokens', '1.5', 'whole number'],
    ['extra-body', '[1]', 'JSON object'],
    ['extra-body', '{"stream": true}', 'stream'],
    ['coordinates', 'qwen', 'qwen3-vl'],
  ])('points at a bad %s: %s', (key, value, cause) => {
    for (const role of ['planner', 'grounding']) {
      expect(modelsSection.safeParse({ [role]: { [key]: value } }).error?.issues).toMatchObject([
        { path: [role, key], message: expect.stringContaining(cause) },
      ]);
    }
  });

  it('rejects unknown keys, and none for a role that is needed', () => {
    expect(modelsSection.safeParse({ grounding: { modle: 'm' } }).error?.issues).toMatchObject([
      { code: 'unrecognized_keys', path: ['grounding'], keys: ['modle'] },
    ]);
    expect(modelsSection.safeParse({ planner: 'none' }).success).toBe(false);
  });
});

describe('resolveModels', () => {
  it('configures nothing from a key or a URL alone', () => {
    expect(resolveModels(undefined, { OPENAI_API_KEY: 'k', OPENAI_BASE_URL: 'junk', QA_AGENT_MODEL: '' })).toEqual({});
  });

  it('sets all three roles from the environment', () => {
    const env = { QA_AGENT_MODEL: 'm', OPENAI_BASE_URL: LOCAL, OPENAI_API_KEY: 'k', QA_AGENT_MODEL_TIMEOUT: '10m' };
    const endpoint = { model: 'm', baseUrl: LOCAL, apiKey: 'k', timeoutMs: 600_000, coordinates: 'pixels' };
    expect(resolveModels(undefined, env)).toMatchObject({ planner: endpoint, grounding: endpoint, reasoner: endpoint });
  });

  it('invents no endpoint for a model', () => {
    const { planner } = resolveModels(undefined, { QA_AGENT_MODEL: 'm', OPENAI_API_KEY: 'k' });
    expect(planner).toMatchObject({ model: 'm', baseUrl: undefined, apiKey: undefined, timeoutMs: 120_000 });
  });

  it('lets a role override the default key by key, and switches grounding off', () => {
    const settings = resolve({
      default: { model: 'm', 'base-url': LOCAL, timeout: '5s' },
      planner: { model: 'big' },
      grounding: 'none',
    });
    expect(settings.planner).toMatchObject({ model: 'big', baseUrl: LOCAL, timeoutMs: 5000 });
    expect(settings.reasoner?.model).toBe('m');
    expect(settings.grounding).toBeUndefined();
  });

  it("moves the default to the environment's endpoint without the file's key, and leaves a role's own model", () => {
    const section = { default: { model: 'm', 'base-url': LOCAL, 'api-key-env': 'MY_KEY' }, planner: { model: 'big' } };
    const env = { OPENAI_BASE_URL: OTHER, MY_KEY: 'mine' };
    const settings = resolve(section, { ...env, QA_AGENT_MODEL: 'e' });
    expect(settings.reasoner).toMatchObject({ model: 'e', baseUrl: OTHER, apiKey: undefined });
    expect(settings.planner).toMatchObject({ model: 'big', baseUrl: LOCAL, apiKey: 'mine' });
    expect(resolve(section, env).reasoner).toMatchObject({ model: 'm', baseUrl: LOCAL });
  });

  it.each([
    [{ 'base-url': 'https://api.openai.com/v1' }, 'k'],
    [{ 'base-url': 'http://127.0.0.1:8000/other' }, 'k'],
    [{ 'base-url': OTHER, 'api-key-env': 'OPENAI_API_KEY' }, 'k'],
    [{ 'base-url': OTHER }, undefined],
    [{ 'base-url': 'http://api.openai.com/v1' }, undefined],
  ])('gives OPENAI_API_KEY to %j as %s', (keys, apiKey) => {
    const { planner } = resolve({ default: { model: 'm', ...keys } }, { OPENAI_API_KEY: 'k', OPENAI_BASE_URL: LOCAL });
    expect(planner?.apiKey).toBe(apiKey);
  });

  it('names what is wrong', () => {
    const env = { QA_AGENT_MODEL: 'm', OPENAI_BASE_URL: LOCAL };
    expect(() => resolve({}, { ...env, OPENAI_BASE_URL: 'junk' })).toThrow(/^OPENAI_BASE_URL: expected a URL/);
    expect(() => resolve({}, { ...env, QA_AGENT_MODEL_TIMEOUT: 'soon' })).toThrow(/^QA_AGENT_MODEL_TIMEOUT: expected/);
    expect(() => resolve({}, { ...env, OPENAI_API_KEY: 'a\nb' })).toThrow(/^OPENAI_API_KEY: the key holds/);
    expect(() => resolve({ planner: { timeout: '5s' } })).toThrow('models.planner names no model');
  });
});

it.each([
  ['Qwen/Qwen3-VL-4B-Instruct', 'qwen3-vl'],
  ['qwen2.5vl:7b', 'qwen2.5-vl'],
  ['ByteDance-Seed/UI-TARS-1.5-7B', 'ui-tars-1.5'],
  ['Hcompany/Holo1.5-7B', 'holo1.5'],
  ['Hcompany/Holo2-4B', 'holo2'],
  ['mPLUG/GUI-Owl-1.5-4B-Instruct', 'gui-owl-1.5'],
  ['gemini-2.5-flash', 'gemini'],
  ['UI-TARS-7B-DPO', undefined],
  ['GUI-Owl-7B', undefined],
  ['GTA1-Qwen2.5-VL-7B', undefined],
])('guesses the coordinates of %s as %s', (model, family) => {
  expect(guessCoordinateFamily(model)).toBe(family);
});
