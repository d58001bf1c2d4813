import { GroundingService, ModelFaultKind, ModelRole } from '@qa-agent/proto';
import { connectInProcess } from '@qa-agent/proto/rpc';
import { type ArtifactStore, artifactKey } from '@qa-agent/storage/artifacts';
import fc from 'fast-check';
import sharp from 'sharp';
import { afterAll, expect, it } from 'vitest';
import { COORDINATE_FAMILIES, type CoordinateFamily, createModel, resolveModels } from '../client/index.ts';
import { startScriptedEndpoint } from '../client/scripted-endpoint.ts';
import { createGrounding } from './index.ts';

const context = { signal: new AbortController().signal };
let answer: (image: { width: number; height: number }) => string;
const endpoint = await startScriptedEndpoint(async ({ images }) => answer(await sharp(images[0]).metadata()));
afterAll(endpoint.close);

const settings = resolveModels(undefined, { QA_AGENT_MODEL: 'm', OPENAI_BASE_URL: endpoint.url });
const model = createModel(ModelRole.GROUNDING_ROLE, settings.grounding);
const stored = new Map<string, Buffer>();
const artifacts: ArtifactStore = {
  async put(content, extension) {
    stored.set(artifactKey(content, extension), Buffer.from(content));
    return artifactKey(content, extension);
  },
  get: async (key) => stored.get(key) ?? Promise.reject(new Error(`no artifact ${key}`)),
};
const connect = (coordinates?: string) =>
  connectInProcess(GroundingService, createGrounding({ model, artifacts, coordinates }));

async function locate(family: string, reply: string | typeof answer, { width = 1280, height = 720, ratio = 1 } = {}) {
  answer = typeof reply === 'string' ? () => reply : reply;
  const blank = { width: width * ratio, height: height * ratio, channels: 3, background: 'white' } as const;
  const screenshotKey = await artifacts.put(await sharp({ create: blank }).jpeg().toBuffer(), 'jpg');
  return connect(family).locate({ screen: { screenshotKey, width, height }, instruction: 'Tap\n"Save"' }, context);
}

type Pair = [x: number, y: number];

/** Each family's reply as its maker documents it, given a point in pixels and the same in thousandths. */
const REPLIES: Record<CoordinateFamily, (pixels: Pair, thousandths: Pair) => string> = {
  pixels: ([x, y]) => `{"x": ${x}, "y": ${y}}`,
  thousandths: (_, [x, y]) => `{"x": ${x}, "y": ${y}}`,
  'thousandths-yx': (_, [x, y]) => `[{"point": [${y}, ${x}], "label": "Save 2"}]`,
  'pixels-in-text': ([x, y]) => `pyautogui.click(x=${x}, y=${y})`,
  hundredths: (_, [x, y]) => `<point x="${x / 10}" y="${y / 10}" alt="Save">Save</point>`,
  fractions: (_, [x, y]) => `(${x / 1000}, ${y / 1000})`,
  'glm-v': (_, [x, y]) =>
    `<think>[5, 5]?</think>It is at <|begin_of_box|>[[${x - 9},${y - 5},${x + 9},${y + 5}]]<|end_of_box|>.`,
  'qwen3-vl': (_, [x, y]) =>
    `\`\`\`json\n[{"bbox_2d": [${x - 9}, ${y - 5}, ${x + 9}, ${y + 5}], "label": "Save 2"}]\n\`\`\``,
  'qwen2.5-vl': ([x, y]) => `[{"point_2d": [${x}, ${y}], "label": "Save"}]`,
  'ui-tars-1.5': ([x, y]) => `Thought: not (3,4).\nAction: click(start_box='<|box_start|>(${x},${y})<|box_end|>')`,
  gta1: ([x, y]) => `(${x},${y})`,
  'holo1.5': ([x, y]) => `{"action": "click_absolute", "x": ${x}, "y": ${y}}`,
  holo2: (_, [x, y]) => `Perhaps {"x": 5, "y": 5}\n</think>\n{"x": ${x}, "y": ${y}}`,
  'os-atlas': (_, [x, y]) => `Save<|box_start|>(${x - 9},${y - 5}),(${x + 9},${y + 5})<|box_end|>`,
  uground: (_, [x, y]) => `(${x}, ${y})`,
  'gui-owl-1.5': (_, [x, y]) =>
    `Action: Tap it.\n<tool_call>\n{"name": "computer_use", "arguments": {"action": "left_click", "coordinate": [${x}, ${y}]}}\n</tool_call>`,
  'mai-ui': (_, [x, y]) =>
    `<grounding_think>{"coordinate":[5,5]}?</grounding_think><answer>{"coordinate":[${x},${y}]}</answer>`,
  gemini: (_, [x, y]) => `[{"box_2d": [${y - 5}, ${x - 9}, ${y + 5}, ${x + 9}]}]`,
};

it.each(COORDINATE_FAMILIES)("gives a point from %s in the screen's units, at any pixel ratio", async (family) => {
  const side = fc.integer({ min: 300, max: 900 });
  const screens = fc.record({ width: side, height: side, ratio: fc.integer({ min: 1, max: 3 }) });
  const thousandth = fc.integer({ min: 10, max: 990 });
  await fc.assert(
    fc.asyncProperty(screens, thousandth, thousandth, async (screen, x, y) => {
      const reply: typeof answer = ({ width, height }) =>
        REPLIES[family]([Math.round((x * width) / 1000), Math.round((y * height) / 1000)], [x, y]);
      const { point, calls } = await locate(family, reply, screen);
      expect(calls).toHaveLength(1);
      expect(Math.abs(Number(point?.x) - (x * screen.width) / 1000)).toBeLessThan(1);
      expect(Math.abs(Number(point?.y) - (y * screen.height) / 1000)).toBeLessThan(1);
    }),
    { seed: 3, numRuns: 5 },
  );
});

it('tells a general model the size of the image that it gets, with the instruction as data', async () => {
  await locate('pixels', '{"x": 10, "y": 10}', { ratio: 2 });
  expect(endpoint.requests.at(-1)).toMatchObject({
    system: expect.stringContaining('1365 pixels wide and 768 high'),
    text: 'Instruction: "Tap \\"Save\\""',
    body: { response_format: { json_schema: { schema: { required: ['x', 'y'] } } } },
  });
});

it.each([
  ['pixels', '{"x": null, "y": null}'],
  ['qwen3-vl', '```json\n[]\n```'],
  ['gemini', '[]'],
  ['glm-v', '<|begin_of_box|>[]<|end_of_box|>'],
  ['thousandths', '{"x": null, "y": null}'],
])('lets %s say that the element is not there', async (family, reply) => {
  const { point, fault, calls } = await locate(family, reply);
  expect([point, fault, calls.length]).toEqual([undefined, undefined, 1]);
});

it.each([
  ['pixels', '{"x": 1280, "y": 10}', 'outside the image'],
  ['pixels', '{"x": -1, "y": 10}', 'outside the image'],
  ['pixels', '{"x": 10, "y": null}', 'both coordinates'],
  ['pixels', '{"x": 0.4, "y": 0.7}', 'not 0 to 1'],
  ['pixels', '{}', 'not valid'],
  ['qwen3-vl', '[{"point_2d": [1100, 500]}]', 'outside the image'],
  ['qwen3-vl', '[{"bbox_2d": [500, 500, 400, 600]}]', 'wrong order'],
  ['qwen3-vl', '[{"point_2d": [x, y]}]', 'not valid'],
  ['qwen3-vl', '[{"point_2d": [10, 20]}, {"point_2d": [10, 90]}]', 'exactly one answer'],
  ['gta1', 'I cannot tell.', 'exactly one answer'],
  ['gta1', '(10,20) or (300,400)', 'exactly one answer'],
  ['thousandths', '[10, 20] or {"x": 300, "y": 400}', 'exactly one answer'],
  ['thousandths', '{"x": 300}', 'exactly one answer'],
  ['fractions', '[300, 400]', 'outside the image'],
  ['gemini', '[10, 20, 30]', 'both coordinates'],
])('makes no guess when %s says %s', async (family, reply, reason) => {
  const { point, fault, calls } = await locate(family, reply);
  expect([point, fault?.kind, calls.length]).toEqual([undefined, ModelFaultKind.UNFIT, 3]);
  expect(fault?.message).toContain(reason);
});

it('asks nothing about a screen with no screenshot', async () => {
  const { point, calls } = await connect().locate({ screen: { width: 10, height: 10 }, instruction: 'Tap' }, context);
  expect([point, calls]).toEqual([undefined, []]);
});

it('rejects an unknown family', () => {
  expect(() => connect('constructor')).toThrow('use one of pixels, ');
});
